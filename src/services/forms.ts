import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type * as z from 'zod';
import type { OutputOf } from '#contract/endpoint.ts';
import * as contract from '#contract/forms.ts';
import type { ApprovalKind, Form, FormSummary } from '#domain/forms/form.ts';
import type { Page } from '#domain/platform/paging.ts';
import { call, download } from './api-client.ts';
import { queryClient, refresh } from './query-client.ts';

type Seen = Pick<Form, 'formId' | 'version'>;

export const formListQuery = (query: Partial<contract.FormQuery>): UseQueryOptions<Page<FormSummary>> => ({
  queryKey: ['forms', 'list', query],
  queryFn: ({ signal }) => call(contract.listForms, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const formTagsQuery = queryOptions({
  queryKey: ['forms', 'list', 'tags'],
  queryFn: ({ signal }) => call(contract.listFormTags, { signal }),
});

export const formQuery = (formId: string): UseQueryOptions<Form> => ({
  queryKey: ['forms', 'record', formId],
  queryFn: ({ signal }) => call(contract.getForm, { params: { formId }, signal }),
  staleTime: 0,
});

export const formVersionQuery = (
  formId: string,
  formVersionId: string,
): UseQueryOptions<OutputOf<typeof contract.getFormVersion>> => ({
  queryKey: ['forms', 'version', formVersionId],
  queryFn: ({ signal }) => call(contract.getFormVersion, { params: { formId, formVersionId }, signal }),
  staleTime: 0,
});

async function shown(saving: Promise<Form>): Promise<Form> {
  const form = await saving;
  queryClient.setQueryData(formQuery(form.formId).queryKey, form);
  void queryClient.invalidateQueries({ queryKey: ['forms'], predicate: ({ queryKey }) => queryKey[1] !== 'record' });
  void refresh('submissions');
  return form;
}

/** A refused step may mean that the form has moved on, so it is read again. */
const stepped = (saving: Promise<Form>): Promise<Form> =>
  shown(saving).catch((error: unknown) => {
    void refresh('forms');
    throw error;
  });

export const addForm = (body: z.input<typeof contract.addForm.body>, idempotencyKey?: string): Promise<Form> =>
  shown(call(contract.addForm, { body, idempotencyKey }));

export const updateForm = (
  formId: string,
  body: z.input<typeof contract.updateForm.body>,
  idempotencyKey?: string,
): Promise<Form> => shown(call(contract.updateForm, { params: { formId }, body, idempotencyKey }));

const STEPS = { submit: contract.submitForm, deactivate: contract.deactivateForm, reactivate: contract.reactivateForm };

export const stepForm = ({ formId, version }: Seen, step: keyof typeof STEPS): Promise<Form> =>
  stepped(call(STEPS[step], { params: { formId }, body: { version } }));

export const sendFormBack = ({ formId, version }: Seen, note: string): Promise<Form> =>
  stepped(call(contract.sendFormBack, { params: { formId }, body: { version, note } }));

export const approveForm = ({ formId, version }: Seen, kind: ApprovalKind, signature: string): Promise<Form> =>
  stepped(
    call(kind === 'qc' ? contract.approveForm : contract.approveFormMedically, {
      params: { formId },
      body: { version, signature },
    }),
  );

export const setScreeningForm = (formId: string, isScreening: boolean): Promise<Form> =>
  stepped(call(contract.setScreeningForm, { params: { formId }, body: { isScreening } }));

export const copyForm = (formId: string, studyId: string | null): Promise<Form> =>
  shown(call(contract.copyForm, { params: { formId }, body: { studyId } }));

export const exportForms = ({ page: _page, size: _size, ...query }: contract.FormQuery): Promise<void> =>
  download(contract.exportForms, { query });
