import * as z from 'zod';
import { inAdmin } from '#domain/access/permissions.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import {
  FORM_STATES,
  FORM_TYPES,
  formFieldsSchema,
  formSchema,
  formSummarySchema,
  formVersionSchema,
} from '#domain/forms/form.ts';
import { MAX_FORM_NAME_LENGTH, MAX_FORM_TAG_LENGTH, MAX_REVIEW_NOTE_LENGTH } from '#domain/forms/limits.ts';
import {
  mayDeactivateForms,
  mayEditForms,
  mayReviewForms,
  mayReviewFormsMedically,
  mayViewForms,
} from '#domain/forms/rights.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { flag, id, version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const FORM = '/org/:orgId/form/:formId';
export const FORM_SORTS = ['name', 'formType', 'state', 'updatedAt'] as const;

const formFilters = z.object({
  /** One study's forms. Without it, the library's. */
  studyId: id.optional(),
  /** The library's and every study's together, as a reviewer wants them. */
  everywhere: flag.optional(),
  search: z.string().max(MAX_FORM_NAME_LENGTH).optional(),
  tag: z.string().max(MAX_FORM_TAG_LENGTH).optional(),
  formType: z.enum(FORM_TYPES).optional(),
  /** Deactivated forms are listed only when asked for. */
  state: z.enum(FORM_STATES).optional(),
  /** Only forms that have an approved version. */
  isUsable: flag.optional(),
  sort: sortField(FORM_SORTS).default('name'),
});
const formQuery = formFilters.extend(pagingFields);
export type FormQuery = z.infer<typeof formQuery>;

const json = z
  .union([z.record(z.string(), z.unknown()), z.string()])
  .meta({ description: 'SurveyJS JSON, or its text' });
const signed = z.object({ version, signature: z.string().min(1).max(200) });

export const listForms = defineEndpoint({
  name: 'listForms',
  summary: "The library's forms, or a study's",
  method: 'GET',
  path: '/org/:orgId/forms',
  permission: mayViewForms,
  query: formQuery,
  output: pageOf(formSummarySchema),
});

export const exportForms = defineEndpoint({
  name: 'exportForms',
  summary: 'The filtered list as CSV',
  method: 'GET',
  path: '/org/:orgId/forms/export',
  permission: mayViewForms,
  query: formFilters,
  output: { download: 'text/csv' },
});

export const listFormTags = defineEndpoint({
  name: 'listFormTags',
  summary: 'The tags that forms have',
  method: 'GET',
  path: '/org/:orgId/forms/tags',
  permission: mayViewForms,
  output: z.array(z.string()),
});

export const getForm = defineEndpoint({
  name: 'getForm',
  summary: 'A form, with its latest definition and its history',
  method: 'GET',
  path: FORM,
  permission: mayViewForms,
  output: formSchema,
});

export const getFormVersion = defineEndpoint({
  name: 'getFormVersion',
  summary: 'One version, with its definition',
  method: 'GET',
  path: `${FORM}/version/:formVersionId`,
  permission: mayViewForms,
  output: formVersionSchema.extend({ json: storedDefinition }),
});

export const addForm = defineEndpoint({
  name: 'addForm',
  summary: 'Add a form at version 0.1. It starts as Review Pending, or with `isDraft` as a draft',
  method: 'POST',
  path: '/org/:orgId/form',
  permission: mayEditForms,
  body: formFieldsSchema
    .partial()
    .required({ name: true })
    .extend({ json, studyId: id.nullish(), isDraft: z.boolean().optional() })
    .strict(),
  output: formSchema,
  status: 201,
});

export const updateForm = defineEndpoint({
  name: 'updateForm',
  summary:
    'Change the fields that are sent. A new `json` makes a draft, which is the next version if the latest is approved',
  method: 'PATCH',
  path: FORM,
  permission: mayEditForms,
  body: formFieldsSchema.partial().extend({ version, json: json.optional() }).strict(),
  output: formSchema,
});

export const setScreeningForm = defineEndpoint({
  name: 'setScreeningForm',
  summary:
    "Make an approved screening form its study's default pre-screening form, in place of any other, or stop that",
  method: 'PATCH',
  path: `${FORM}/isScreening`,
  permission: mayEditForms,
  body: z.strictObject({ isScreening: z.boolean() }),
  output: formSchema,
});

export const submitForm = defineEndpoint({
  name: 'submitForm',
  summary: 'Send a draft for review',
  method: 'POST',
  path: `${FORM}/submit`,
  permission: mayEditForms,
  body: z.strictObject({ version }),
  output: formSchema,
});

export const sendFormBack = defineEndpoint({
  name: 'sendFormBack',
  summary: 'Return a version under review to its author, with a note',
  method: 'POST',
  path: `${FORM}/sendBack`,
  permission: inAdmin('ADMIN_FORMS:REVIEW', 'ADMIN_FORMS:MEDICAL_REVIEW'),
  body: z.strictObject({ version, note: z.string().trim().min(1).max(MAX_REVIEW_NOTE_LENGTH) }),
  output: formSchema,
});

export const approveForm = defineEndpoint({
  name: 'approveForm',
  summary: 'Give QC approval, with a signature whose meaning is `approveFormQc`',
  method: 'POST',
  path: `${FORM}/approve`,
  permission: mayReviewForms,
  body: signed,
  output: formSchema,
});

export const approveFormMedically = defineEndpoint({
  name: 'approveFormMedically',
  summary: "Give the Medical Officer's approval, with a signature whose meaning is `approveFormMedically`",
  method: 'POST',
  path: `${FORM}/approveMedically`,
  permission: mayReviewFormsMedically,
  body: signed,
  output: formSchema,
});

export const deactivateForm = defineEndpoint({
  name: 'deactivateForm',
  summary: 'Stop a form from being assigned or copied. Its answers stay',
  method: 'POST',
  path: `${FORM}/deactivate`,
  permission: mayDeactivateForms,
  body: z.strictObject({ version }),
  output: formSchema,
});

export const reactivateForm = defineEndpoint({
  name: 'reactivateForm',
  summary: 'Return a deactivated form to the state that it had',
  method: 'POST',
  path: `${FORM}/reactivate`,
  permission: mayDeactivateForms,
  body: z.strictObject({ version }),
  output: formSchema,
});

export const copyForm = defineEndpoint({
  name: 'copyForm',
  summary: 'Copy the latest approved version into a study, or without `studyId` into the library. The copy is approved',
  method: 'POST',
  path: `${FORM}/copy`,
  permission: mayEditForms,
  body: z.strictObject({ studyId: id.nullish(), name: formFieldsSchema.shape.name.optional() }),
  output: formSchema,
  status: 201,
});
