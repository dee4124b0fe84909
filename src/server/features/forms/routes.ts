import * as contract from '#contract/forms.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { copyForm, editForm, insertForm, requireDefinition, setScreening } from './edit.ts';
import { lockForm } from './locked-form.ts';
import { approve, stepForm } from './review.ts';
import { findForms, readDefinition, readForm, readFormTags, readHistory } from './store.ts';

const MAX_EXPORTED = 100_000;
const EXPORTED = [
  'formId',
  'name',
  'studyName',
  'formType',
  'tags',
  'state',
  'formVersion',
  'approvedVersion',
  'integrityKey',
  'updatedBy',
  'updatedAt',
] as const;

const STEPS = [
  [contract.submitForm, 'submit'],
  [contract.deactivateForm, 'deactivate'],
  [contract.reactivateForm, 'reactivate'],
] as const;

export const formRoutes: Route[] = [
  route(contract.listForms, ({ sql }, { query }) => findForms(sql, query)),
  route(contract.listFormTags, ({ sql }) => readFormTags(sql)),
  route(contract.getForm, ({ sql }, { params }) => readForm(sql, params.formId)),

  route(contract.exportForms, async ({ sql, member, audit }, { query }) => {
    const { content } = await findForms(sql, { ...query, page: 0, size: MAX_EXPORTED });
    audit({ action: 'export', recordType: 'forms' });
    return {
      fileName: `forms-${dateIn(member.timeZone, new Date())}.csv`,
      content: writeCsv([
        [...EXPORTED],
        ...content.map((form) => EXPORTED.map((field) => [form[field]].flat().join('; '))),
      ]),
    };
  }),

  route(contract.getFormVersion, async ({ sql }, { params }) => {
    const history = await readHistory(sql, params.formId);
    const version = found(history.find(({ formVersionId }) => formVersionId === params.formVersionId));
    return { ...version, json: await readDefinition(sql, version.formVersionId) };
  }),

  route(contract.addForm, async (scope, { body: { json, isDraft, ...fields } }) => {
    const form = await insertForm(scope, { ...fields, definition: requireDefinition(json) });
    return isDraft ? form : stepForm(scope, form, 'submit');
  }),

  route(contract.updateForm, (scope, { params, body }) => editForm(scope, params.formId, body)),
  route(contract.setScreeningForm, (scope, { params, body }) => setScreening(scope, params.formId, body.isScreening)),
  route(contract.copyForm, (scope, { params, body }) => copyForm(scope, params.formId, body)),

  ...STEPS.map(([endpoint, event]) =>
    route(endpoint, async (scope, { params, body }) =>
      stepForm(scope, await lockForm(scope.sql, params.formId, body.version), event),
    ),
  ),
  route(contract.sendFormBack, async (scope, { params, body }) =>
    stepForm(scope, await lockForm(scope.sql, params.formId, body.version), 'sendBack', body.note),
  ),
  route(contract.approveForm, (scope, { params, body }) => approve(scope, params.formId, 'qc', body)),
  route(contract.approveFormMedically, (scope, { params, body }) => approve(scope, params.formId, 'medical', body)),
];
