import * as z from 'zod';
import { anyMember } from '#domain/access/permissions.ts';
import { failsWith } from '#domain/platform/faults.ts';
import { version } from '#domain/platform/values.ts';
import { MAY_EDIT_STUDIES, MAY_RETIRE_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { MAX_NOTE_LENGTH } from '#domain/studies/limits.ts';
import { STUDY_EVENTS } from '#domain/studies/status.ts';
import { eligibilityInputs, newStudySchema, studyChangesSchema } from '#domain/studies/study-input.ts';
import { eligibilitySchema, studyRecordSchema } from '#domain/studies/study.ts';
import { defineEndpoint, type Endpoint } from './endpoint.ts';

const path = '/org/:orgId/study/:studyId';
const reason = z.string().trim().max(MAX_NOTE_LENGTH).optional();

export const getStudy = defineEndpoint({
  name: 'getStudy',
  summary: 'One study, for its staff and for those who administer studies',
  method: 'GET',
  path,
  permission: anyMember,
  output: studyRecordSchema,
});

export const addStudy = defineEndpoint({
  name: 'addStudy',
  summary: 'Add a study as a draft. Only `trialName` is needed until it is published',
  method: 'POST',
  path: '/org/:orgId/study/addTrial',
  permission: MAY_EDIT_STUDIES,
  body: newStudySchema,
  output: studyRecordSchema,
  status: 201,
});

export const updateStudy = defineEndpoint({
  name: 'updateStudy',
  summary: 'Change some fields. Answers 409, with `conflicts` and `current`, if one of them changed since `version`',
  method: 'PATCH',
  path,
  permission: MAY_EDIT_STUDIES,
  body: studyChangesSchema.extend({ version, reason }),
  output: studyRecordSchema,
});

export const deleteStudy = defineEndpoint({
  name: 'deleteStudy',
  summary: 'Hide a study that has no participants, and keep its history',
  method: 'DELETE',
  path,
  permission: MAY_RETIRE_STUDIES,
  output: z.object({ studyId: z.string() }),
});

export const changeStudyStatus = defineEndpoint({
  name: 'changeStudyStatus',
  summary: 'Send the study lifecycle an event. `archive` and `reset` need Own, and `reset` a reason',
  method: 'POST',
  path: `${path}/status`,
  permission: MAY_EDIT_STUDIES,
  body: z
    .strictObject({ event: z.enum(STUDY_EVENTS), version, reason })
    .refine((body) => body.event !== 'reset' || body.reason, { ...failsWith('Required'), path: ['reason'] }),
  output: studyRecordSchema,
});

const eligibility = eligibilitySchema.extend({ version: z.number() });

export const getEligibility = defineEndpoint({
  name: 'getEligibility',
  summary: 'Who may take part in a study',
  method: 'GET',
  path: `${path}/eligibility`,
  permission: anyMember,
  output: eligibility,
});

export const updateEligibility = defineEndpoint({
  name: 'updateEligibility',
  summary: "Change who may take part. `version` is the study's, and a field that is left out keeps its value",
  method: 'PUT',
  path: `${path}/eligibility`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject(eligibilityInputs).partial().extend({ version }),
  output: eligibility,
});

const labelList = {
  method: 'GET',
  permission: MAY_VIEW_STUDIES,
  output: z.array(z.string()),
} as const satisfies Partial<Endpoint>;

export const listStudyTags = defineEndpoint({
  ...labelList,
  name: 'listStudyTags',
  summary: 'The internal tags that studies have',
  path: '/org/:orgId/study/tags',
});

export const listSearchTags = defineEndpoint({
  ...labelList,
  name: 'listSearchTags',
  summary: 'The public search tags that studies have',
  path: '/org/:orgId/study/search-tags',
});

export const listInterventions = defineEndpoint({
  ...labelList,
  name: 'listInterventions',
  summary: 'The interventions that studies have',
  path: '/org/:orgId/study/interventions',
});
