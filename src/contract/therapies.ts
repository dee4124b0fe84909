import * as z from 'zod';
import { inOrganisation } from '#domain/access/permissions.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import {
  MAX_THERAPIES,
  MAX_THERAPY_NAME_LENGTH,
  therapyChangesSchema,
  therapySchema,
} from '#domain/therapies/therapy.ts';
import { defineEndpoint } from './endpoint.ts';

const PERSON = '/org/:orgId/participant/:participantId';
const mayEdit = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');

export const listTherapies = defineEndpoint({
  name: 'listTherapies',
  summary: "A person's concomitant therapies, by name",
  method: 'GET',
  path: `${PERSON}/therapies`,
  permission: inOrganisation('PARTICIPANTS:VIEW'),
  query: z.object(pagingFields),
  output: pageOf(therapySchema),
});

export const saveTherapy = defineEndpoint({
  name: 'saveTherapy',
  summary: 'Add a therapy. With `therapyId` and `version`, change the given fields of one',
  method: 'POST',
  path: `${PERSON}/therapy`,
  permission: mayEdit,
  body: therapyChangesSchema.extend({
    therapyId: id.nullish(),
    version: z.int32().min(1).optional(),
    participantId: id.optional(),
  }),
  output: therapySchema,
});

export const deleteTherapies = defineEndpoint({
  name: 'deleteTherapies',
  summary: 'Hide therapies, all or none. Their history stays',
  method: 'DELETE',
  path: `${PERSON}/therapies`,
  permission: mayEdit,
  body: z
    .array(z.strictObject({ therapyId: id, participantId: id.optional() }))
    .min(1)
    .max(MAX_THERAPIES),
  output: z.array(z.string()),
});

export const searchDrugs = defineEndpoint({
  name: 'searchDrugs',
  summary: "Active ingredients from Health Canada's database whose name holds the term",
  method: 'GET',
  path: '/org/:orgId/drugs',
  permission: mayEdit,
  query: z.object({
    term: z.string().trim().max(MAX_THERAPY_NAME_LENGTH),
    language: z.enum(['en', 'fr']).default('en'),
  }),
  output: z.array(z.object({ ingredient_name: z.string() })),
});
