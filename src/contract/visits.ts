import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import { id, version } from '#domain/platform/values.ts';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { MAX_FORMS_PER_VISIT, MAX_VISITS_PER_STUDY } from '#domain/visits/limits.ts';
import { formTimingSchema, visitFieldsSchema, visitSchema } from '#domain/visits/visit.ts';
import { defineEndpoint } from './endpoint.ts';

const STUDY = '/org/:orgId/study/:studyId';
const VISIT = `${STUDY}/visit/:visitId`;
const visits = z.array(visitSchema);

/** `dayTo` defaults to `dayFrom`, and the window to none. */
const newVisit = visitFieldsSchema.partial().required({ name: true, visitType: true, dayFrom: true }).strict();
export type NewVisit = z.infer<typeof newVisit>;

export const listVisits = defineEndpoint({
  name: 'listVisits',
  summary: "A study's visits, in their order, for its staff",
  method: 'GET',
  path: `${STUDY}/visits`,
  permission: inStudy(),
  output: visits,
});

export const listAdminVisits = defineEndpoint({
  name: 'listAdminVisits',
  summary: 'The same, for whoever sets studies up',
  method: 'GET',
  path: '/org/:orgId/admin/study/:studyId/visits',
  permission: MAY_VIEW_STUDIES,
  output: visits,
});

export const listVisitTags = defineEndpoint({
  name: 'listVisitTags',
  summary: 'The tags that visits have, in any study',
  method: 'GET',
  path: '/org/:orgId/visit/tags',
  permission: MAY_VIEW_STUDIES,
  output: z.array(z.string()),
});

export const addVisit = defineEndpoint({
  name: 'addVisit',
  summary: 'Add a visit. Everyone on study gets it',
  method: 'POST',
  path: `${STUDY}/visit`,
  permission: MAY_EDIT_STUDIES,
  body: newVisit,
  output: visitSchema,
  status: 201,
});

export const addVisits = defineEndpoint({
  name: 'addVisits',
  summary: 'Add several, all or none. One can depend on another by any `visitId` that the request gives it',
  method: 'POST',
  path: `${STUDY}/visits`,
  permission: MAY_EDIT_STUDIES,
  body: z
    .array(newVisit.extend({ visitId: id.optional() }))
    .min(1)
    .max(MAX_VISITS_PER_STUDY),
  output: visits,
  status: 201,
});

export const replaceVisit = defineEndpoint({
  name: 'replaceVisit',
  summary: 'Replace every field. Visits that are still to happen get their new windows',
  method: 'PUT',
  path: VISIT,
  permission: MAY_EDIT_STUDIES,
  body: newVisit.extend({ version }),
  output: visitSchema,
});

export const updateVisit = defineEndpoint({
  name: 'updateVisit',
  summary: 'Change the fields that are sent. 409 `VisitChanged`, with `current`, if it changed since `version`',
  method: 'PATCH',
  path: VISIT,
  permission: MAY_EDIT_STUDIES,
  body: visitFieldsSchema.partial().extend({ version }).strict(),
  output: visitSchema,
});

export const deleteVisit = defineEndpoint({
  name: 'deleteVisit',
  summary: 'Delete a visit that nothing uses or depends on',
  method: 'DELETE',
  path: VISIT,
  permission: MAY_EDIT_STUDIES,
  output: z.null(),
});

export const markAsBaseline = defineEndpoint({
  name: 'markAsBaseline',
  summary: "Make a visit day 0, and count the others' days from it. Refused once anyone has a baseline date",
  method: 'POST',
  path: `${VISIT}/markAsBaseline`,
  permission: MAY_EDIT_STUDIES,
  output: visits,
});

export const addVisitForm = defineEndpoint({
  name: 'addVisitForm',
  summary: "Give a visit one of the study's approved forms, or change its timing",
  method: 'POST',
  path: `${VISIT}/formassignments`,
  permission: MAY_EDIT_STUDIES,
  body: formTimingSchema.partial().extend({ formId: id }).strict(),
  output: visitSchema,
});

export const removeVisitForm = defineEndpoint({
  name: 'removeVisitForm',
  summary: 'Take a form off a visit. People who already have it keep it',
  method: 'DELETE',
  path: `${VISIT}/formassignments/:formId`,
  permission: MAY_EDIT_STUDIES,
  output: visitSchema,
});

export const reorderVisitForms = defineEndpoint({
  name: 'reorderVisitForms',
  summary: "Put a visit's forms in this order",
  method: 'PUT',
  path: `${VISIT}/formassignments/reorder`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject({ formIds: z.array(id).max(MAX_FORMS_PER_VISIT) }),
  output: visitSchema,
});
