import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/visit-requests.ts';
import { callPortal } from './portal-client.ts';
import { queryClient } from './query-client.ts';

const KEY = ['portal', 'visits'];
const READ_AGAIN_MS = 30_000;

export const ownVisitsQuery: UseQueryOptions<contract.OwnVisits> = {
  queryKey: KEY,
  queryFn: () => callPortal(contract.getOwnVisits, {}),
  staleTime: 0,
  refetchInterval: READ_AGAIN_MS,
};

export async function requestVisit(body: contract.NewRequest): Promise<void> {
  queryClient.setQueryData(KEY, await callPortal(contract.requestVisit, { body }));
}

export async function withdrawVisitRequest(visitRequestId: string): Promise<void> {
  try {
    await callPortal(contract.withdrawVisitRequest, { params: { visitRequestId } });
  } finally {
    await queryClient.invalidateQueries({ queryKey: KEY });
  }
}
