import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/visits.ts';
import type { FormTiming, PlannedVisit, Visit } from '#domain/visits/visit.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

type Address = Pick<Visit, 'studyId' | 'visitId'>;

const paramsOf = ({ studyId, visitId }: Address): Address => ({ studyId, visitId });
/** After a refusal too, since a colleague's change is its usual cause. */
const written = <Value>(writing: Promise<Value>): Promise<Value> =>
  writing.finally(() => refresh('visitPlan', 'encounters', 'boards'));

export const readPlan = (studyId: string): Promise<Visit[]> => call(contract.listAdminVisits, { params: { studyId } });

export const planQuery = (studyId: string): UseQueryOptions<Visit[]> => ({
  queryKey: ['visitPlan', studyId],
  queryFn: () => readPlan(studyId),
  staleTime: 0,
});

export const visitTagsQuery = queryOptions({
  queryKey: ['visitPlan', 'tags'],
  queryFn: ({ signal }) => call(contract.listVisitTags, { signal }),
});

export const addVisits = (studyId: string, body: PlannedVisit[], idempotencyKey: string): Promise<Visit[]> =>
  written(call(contract.addVisits, { params: { studyId }, body, idempotencyKey }));

export const updateVisit = (studyId: string, { visitId, ...fields }: PlannedVisit, version: number): Promise<Visit> =>
  written(call(contract.updateVisit, { params: { studyId, visitId }, body: { ...fields, version } }));

export const deleteVisit = (params: Address): Promise<null> => written(call(contract.deleteVisit, { params }));

export const markAsBaseline = (params: Address): Promise<Visit[]> => written(call(contract.markAsBaseline, { params }));

export const setVisitForm = (visit: Address, body: Partial<FormTiming> & { formId: string }): Promise<Visit> =>
  written(call(contract.addVisitForm, { params: paramsOf(visit), body }));

export const removeVisitForm = (visit: Address, formId: string): Promise<Visit> =>
  written(call(contract.removeVisitForm, { params: { ...paramsOf(visit), formId } }));

export const reorderVisitForms = (visit: Address, formIds: string[]): Promise<Visit> =>
  written(call(contract.reorderVisitForms, { params: paramsOf(visit), body: { formIds } }));
