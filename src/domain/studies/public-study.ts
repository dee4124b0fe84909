import * as z from 'zod';
import { SITE_STATES } from './status.ts';
import { contactSchema, eligibilitySchema, studyRecordSchema } from './study.ts';

const text = z.string().nullable();

/** These schemas are the whole of what the public may see: a reply is stripped to them. */
export const publicSummarySchema = studyRecordSchema.pick({
  studyId: true,
  trialName: true,
  trialFullName: true,
  status: true,
  introduction: true,
  medicalCondition: true,
  minimumAge: true,
  maximumAge: true,
  image: true,
});

const locationSchema = contactSchema.extend({
  name: z.string(),
  state: z.enum(SITE_STATES),
  isVirtual: z.boolean(),
  streetAddress: text,
  city: text,
  province: text,
  postalCode: text,
});
export type StudyLocation = z.infer<typeof locationSchema>;

export const publicStudySchema = z.object({
  ...publicSummarySchema.shape,
  ...eligibilitySchema.shape,
  ...contactSchema.shape,
  ...studyRecordSchema.pick({
    trialId: true,
    description: true,
    studyType: true,
    phase: true,
    startDate: true,
    duration: true,
    noOfParticipants: true,
    leadSponser: true,
    principleInvestigator: true,
    intervention: true,
    scheduleAssessments: true,
    noOfVisits: true,
    treatmentAdministration: true,
    noOfVisitsFirstCycle: true,
    treatmentCycleLength: true,
    video: true,
  }).shape,
  locations: z.array(locationSchema),
});
export type PublicStudy = z.infer<typeof publicStudySchema>;
