import * as z from 'zod';
import { id, version } from '#domain/platform/values.ts';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { MAX_AT_ONCE, MAX_NOTE_LENGTH } from '#domain/studies/limits.ts';
import { CLOSURE_REASON_NAMES } from '#domain/studies/status.ts';
import { contactInputs } from '#domain/studies/study-input.ts';
import { contactSchema, studySiteSchema } from '#domain/studies/study.ts';
import { defineEndpoint } from './endpoint.ts';

const study = '/org/:orgId/study/:studyId';
const ids = z
  .array(id)
  .min(1)
  .max(MAX_AT_ONCE)
  .overwrite((all) => [...new Set(all)]);
const sites = z.array(studySiteSchema);
const contact = contactSchema.extend({ version: z.number() });

export const listStudySites = defineEndpoint({
  name: 'listStudySites',
  summary: "A study's sites",
  method: 'GET',
  path: `${study}/study-sites`,
  permission: MAY_VIEW_STUDIES,
  output: sites,
});

export const addStudySites = defineEndpoint({
  name: 'addStudySites',
  summary: 'Add sites to a study. The caller joins their staff, so as to open their boards, unless `addMe` is false',
  method: 'POST',
  path: `${study}/study-sites`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject({ siteIds: ids, addMe: z.boolean().default(true) }),
  output: sites,
});

export const removeStudySites = defineEndpoint({
  name: 'removeStudySites',
  summary: 'Take sites that have no candidates, and their staff, off a study',
  method: 'DELETE',
  path: `${study}/study-sites`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject({ siteIds: ids }),
  output: sites,
});

export const getStudySiteContact = defineEndpoint({
  name: 'getStudySiteContact',
  summary: 'Whom the public contacts about a study at one site',
  method: 'GET',
  path: `${study}/study-site/:siteId/contact`,
  permission: MAY_VIEW_STUDIES,
  output: contact,
});

export const updateStudySiteContact = defineEndpoint({
  name: 'updateStudySiteContact',
  summary: 'Change whom the public contacts about a study at one site',
  method: 'POST',
  path: `${study}/study-site/:siteId/contact`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject(contactInputs).partial().extend({ version }),
  output: contact,
});

export const closeSiteRecruitment = defineEndpoint({
  name: 'closeSiteRecruitment',
  summary: 'Stop taking candidates at a site. The last site to close closes the study',
  method: 'POST',
  path: `${study}/study-site/:siteId/closeRecruitment`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject({
    version,
    reason: z.enum(CLOSURE_REASON_NAMES),
    note: z.string().trim().max(MAX_NOTE_LENGTH).optional(),
  }),
  output: studySiteSchema,
});

export const reopenSiteRecruitment = defineEndpoint({
  name: 'reopenSiteRecruitment',
  summary: 'Take candidates at a site again. A study that had closed recruits again',
  method: 'POST',
  path: `${study}/study-site/:siteId/reopenRecruitment`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject({ version }),
  output: studySiteSchema,
});
