import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/drafts.ts';
import { call } from './api-client.ts';

type Draft = Record<string, unknown>;

/** Writes go one after another, or a slow save could bring back a draft that was just discarded. */
let latestWrite: Promise<unknown> = Promise.resolve();

/** A draft is a convenience: failing to keep one must not interrupt the person typing. */
function queue(write: () => Promise<unknown>): void {
  latestWrite = latestWrite.then(write).catch(() => {});
}

export const draftQuery = (name: string): UseQueryOptions<Draft | null> => ({
  queryKey: ['drafts', name],
  queryFn: () => latestWrite.then(() => call(contract.getDraft, { query: { name } })).catch(() => null),
  gcTime: 0,
  staleTime: Infinity,
});

export const saveDraft = (name: string, draft: Draft): void =>
  queue(() => call(contract.saveDraft, { query: { name }, body: draft }));

export const discardDraft = (name: string): void => queue(() => call(contract.discardDraft, { query: { name } }));
