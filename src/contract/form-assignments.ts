import * as z from 'zod';
import { inAnyRole, inStudy } from '#domain/access/permissions.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { FORM_TYPES } from '#domain/forms/form.ts';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { pagingFields, sortField } from '#domain/platform/paging.ts';
import { id, version } from '#domain/platform/values.ts';
import { ASSIGNING, onAnySubmission } from '#domain/submissions/rights.ts';
import {
  answersSchema,
  assignmentSchema,
  formContextSchema,
  PURPOSES,
  submissionSchema,
} from '#domain/submissions/submission.ts';
import { defineEndpoint } from './endpoint.ts';
import { changeReason } from './submissions.ts';

const STUDY = '/org/:orgId/study/:studyId';
const ASSIGNMENTS = `${STUDY}/participant/:participantId/form-assignments`;

export const listAssignments = defineEndpoint({
  name: 'listAssignments',
  summary: "A person's screening and conduct forms in a study, as far as the caller may see them",
  method: 'GET',
  path: ASSIGNMENTS,
  permission: onAnySubmission('view', inStudy),
  query: z.object({ purpose: z.enum(PURPOSES).optional() }),
  output: z.array(assignmentSchema),
});

export const listAssignableForms = defineEndpoint({
  name: 'listAssignableForms',
  summary: "A study's approved forms that staff can assign",
  method: 'GET',
  path: `${STUDY}/assignable-forms`,
  permission: inStudy(...ASSIGNING),
  output: z.array(
    z.object({ formId: z.string(), name: z.string(), formType: z.enum(FORM_TYPES), formVersion: z.string() }),
  ),
});

export const assignForm = defineEndpoint({
  name: 'assignForm',
  summary:
    "Assign one of the study's approved forms. Assigning it again adds an occurrence. It is a conduct form once the person is enrolled",
  method: 'POST',
  path: ASSIGNMENTS,
  permission: inStudy(...ASSIGNING),
  body: z.strictObject({
    formId: id,
    visitId: id.nullish().meta({ description: "One of the person's encounters" }),
    dueOn: z.iso.date().nullish(),
  }),
  output: assignmentSchema,
  status: 201,
});

export const WORKLIST_VIEWS = ['all', 'draft', 'overdue', 'submitted', 'issue', 'toSign', 'completed'] as const;
export type WorklistView = (typeof WORKLIST_VIEWS)[number];
export const WORKLIST_SORTS = ['dueOn', 'formName', 'participant', 'state', 'queries'] as const;
export type WorklistSort = (typeof WORKLIST_SORTS)[number];
const worklistQuery = z.object({
  ...pagingFields,
  siteId: id.optional(),
  formId: id.optional(),
  view: z.enum(WORKLIST_VIEWS).default('all'),
  sort: sortField(WORKLIST_SORTS).default('dueOn'),
});
const worklistSearch = worklistQuery.extend({ search: z.string().max(MAX_SEARCH_LENGTH).optional() });
export type WorklistQuery = z.output<typeof worklistSearch>;

export const listStudySubmissions = defineEndpoint({
  name: 'listStudySubmissions',
  summary:
    "A study's forms at the caller's sites, by default drafts first and the earliest due of those, with the count of each view",
  method: 'GET',
  path: `${STUDY}/submissions`,
  permission: onAnySubmission('view', inStudy),
  query: worklistQuery,
  output: z.object({
    content: z.array(assignmentSchema),
    totalElements: z.number(),
    size: z.number(),
    counts: z.record(z.enum(WORKLIST_VIEWS), z.number()),
  }),
});

export const searchStudySubmissions = defineEndpoint({
  name: 'searchStudySubmissions',
  summary: "The same list, with the search for a person or a form's name kept out of the address",
  method: 'POST',
  path: `${STUDY}/submissions/search`,
  permission: onAnySubmission('view', inStudy),
  body: worklistSearch,
  output: listStudySubmissions.output,
});

const surveySchema = z.object({
  participantId: z.string(),
  surveyTemplateKey: z.string(),
  surveyType: z.literal('screening'),
  /** The answers. */
  surveyJson: answersSchema,
  /** Null if the study has no default pre-screening form. */
  form: z
    .object({ name: z.string(), formVersionId: z.string(), json: storedDefinition, context: formContextSchema })
    .nullable(),
  /** Null until the first save. From then on, it works like any other submission. */
  submission: submissionSchema.nullable(),
});
export type Survey = z.infer<typeof surveySchema>;

export const getSurvey = defineEndpoint({
  name: 'getSurvey',
  summary: "A person's pre-screening. `surveyTemplateKey` is the study's id",
  method: 'GET',
  path: '/org/:orgId/survey',
  permission: inAnyRole('SCREENING:VIEW', 'STUDY_CONDUCT:VIEW'),
  query: z.object({ participantId: id, surveyTemplateKey: id }),
  output: surveySchema,
});

export const saveSurvey = defineEndpoint({
  name: 'saveSurvey',
  summary:
    "Start a person's pre-screening if need be, and save the answers that are sent. With `version`, as `saveAnswers` does",
  method: 'POST',
  path: '/org/:orgId/participant/:participantId/survey',
  permission: inAnyRole('SCREENING:CONTRIBUTE'),
  body: z.strictObject({
    participantId: id.optional(),
    surveyTemplateKey: id,
    surveyType: z.literal('screening').optional(),
    surveyJson: z.union([answersSchema, z.string()]).meta({ description: 'The answers, or their JSON text' }),
    /** 0 for someone who saw that nothing was saved yet. */
    version: z.union([z.literal(0), version]).optional(),
    reason: changeReason.optional(),
  }),
  output: surveySchema,
});
