import * as z from 'zod';
import { diaryFieldsSchema, diarySchema, ENTRY_STATUSES } from '#domain/diaries/diary.ts';
import { FREQUENCIES } from '#domain/diaries/periods.ts';
import { MAY_SEE_SETUP, MAY_SET_UP } from '#domain/digital/rights.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { pagingFields } from '#domain/platform/paging.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { defineEndpoint } from './endpoint.ts';

const STUDY = '/org/:orgId/study/:studyId';
const COMPLIANCE = `${STUDY}/site/:siteId/diary-compliance`;
const text = z.string().nullable();

/** A running diary, as the mobile preview shows it. */
export const shownDiarySchema = z.object({
  diaryId: z.string(),
  name: z.string(),
  frequency: z.enum(FREQUENCIES),
  formVersionId: z.string(),
  json: storedDefinition,
});
export type ShownDiary = z.infer<typeof shownDiarySchema>;

export const listDiaries = defineEndpoint({
  name: 'listDiaries',
  summary: "A digital study's diaries, and the approved ePRO forms that could become one",
  method: 'GET',
  path: `${STUDY}/diaries`,
  permission: MAY_SEE_SETUP,
  output: z.object({
    diaries: z.array(diarySchema),
    forms: z.array(z.object({ formId: z.string(), name: z.string() })),
  }),
});

export const addDiary = defineEndpoint({
  name: 'addDiary',
  summary: 'Ask participants for an ePRO form every day, week or month',
  method: 'POST',
  path: `${STUDY}/diaries`,
  permission: MAY_SET_UP,
  body: diaryFieldsSchema,
  output: diarySchema,
});

export const stopDiary = defineEndpoint({
  name: 'stopDiary',
  summary: 'Stop asking for a diary. Its entries stay, and the open ones are waived',
  method: 'POST',
  path: `${STUDY}/diaries/:diaryId/stop`,
  permission: MAY_SET_UP,
  output: diarySchema,
});

const counts = { submitted: z.number(), late: z.number(), missed: z.number() };

const complianceRowSchema = z.object({
  cardId: z.string(),
  participantId: z.string(),
  subjectId: text,
  /** Null while a restricted profile is locked. */
  participantName: text,
  isEnrolled: z.boolean(),
  diaryId: z.string(),
  formName: z.string(),
  frequency: z.enum(FREQUENCIES),
  ...counts,
  /** The latest periods, oldest first. */
  recent: z.array(
    z.object({ opensOn: z.string(), closesOn: z.string(), status: z.enum(ENTRY_STATUSES), submissionId: text }),
  ),
});
export type ComplianceRow = z.infer<typeof complianceRowSchema>;

export const getDiaryCompliance = defineEndpoint({
  name: 'getDiaryCompliance',
  summary: 'How each person keeps each diary, the least compliant first',
  method: 'GET',
  path: COMPLIANCE,
  permission: MAY_SEE_CONDUCT,
  query: z.object(pagingFields),
  output: z.object({
    content: z.array(complianceRowSchema),
    totalElements: z.number(),
    size: z.number(),
    totals: z.object(counts),
  }),
});

export const exportDiaryCompliance = defineEndpoint({
  name: 'exportDiaryCompliance',
  summary: 'Every period of every diary as CSV, by subject ID, without names or answers',
  method: 'GET',
  path: `${COMPLIANCE}/csv`,
  permission: MAY_SEE_CONDUCT,
  output: { download: 'text/csv' },
});
