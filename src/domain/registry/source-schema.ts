import * as z from 'zod';

// A part of the wrong shape reads as missing, so that one odd field never costs the rest of the record.
const text = z.string().trim().min(1).optional().catch(undefined);
const part = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>> | undefined> =>
  z.object(shape).optional().catch(undefined);
const list = <Item>(item: z.ZodType<Item | undefined>): z.ZodType<Item[]> =>
  z
    .array(item)
    .transform((items) => items.filter((one) => one !== undefined))
    .catch([]);
const dated = part({ date: text });
const contact = part({ name: text, phone: text, phoneExt: text, email: text });

/** What we read of a ClinicalTrials.gov API v2 record. */
export const sourceSchema = z.object({
  protocolSection: z.object({
    identificationModule: z.object({
      nctId: z.string(),
      briefTitle: text,
      officialTitle: text,
      acronym: text,
      orgStudyIdInfo: part({ id: text }),
      organization: part({ fullName: text }),
    }),
    statusModule: part({
      overallStatus: text,
      startDateStruct: dated,
      primaryCompletionDateStruct: dated,
      completionDateStruct: dated,
      lastUpdatePostDateStruct: dated,
      lastUpdateSubmitDate: text,
    }),
    sponsorCollaboratorsModule: part({
      leadSponsor: part({ name: text }),
      responsibleParty: part({ investigatorFullName: text }),
    }),
    descriptionModule: part({ briefSummary: text, detailedDescription: text }),
    conditionsModule: part({ conditions: list(text), keywords: list(text) }),
    designModule: part({
      studyType: text,
      phases: list(text),
      enrollmentInfo: part({
        count: z.union([
          z.number().int().min(0),
          z
            .string()
            .regex(/^\d{1,9}$/)
            .transform(Number),
        ]),
      }),
    }),
    armsInterventionsModule: part({ interventions: list(part({ name: text })) }),
    eligibilityModule: part({
      eligibilityCriteria: text,
      sex: z.enum(['MALE', 'FEMALE', 'ALL']).optional().catch(undefined),
      healthyVolunteers: z.boolean().optional().catch(undefined),
      minimumAge: text,
      maximumAge: text,
    }),
    contactsLocationsModule: part({
      centralContacts: list(contact),
      overallOfficials: list(part({ name: text, role: text })),
      locations: list(
        part({ facility: text, city: text, state: text, zip: text, country: text, contacts: list(contact) }),
      ),
    }),
  }),
});

export type Source = z.infer<typeof sourceSchema>['protocolSection'];
export type SourceContact = z.infer<typeof contact>;
