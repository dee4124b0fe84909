import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/drafts.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { call } from './api-client.ts';

type Draft = Record<string, unknown>;

/** Writes go one after another, or a slow save could bring back a draft that was just discarded. */
let latestWrite: Promise<unknown> = Promise.resolve();

const RETRY_AFTER_MS = 5000;
const newestWrites = new Map<string, () => Promise<unknown>>();

/** A failure never interrupts the person typing. After an outage the write is tried again, unless a newer one replaced it. */
function queue(name: string, write: () => Promise<unknown>): void {
  newestWrites.set(name, write);
  latestWrite = latestWrite.then(write).catch((error: unknown) => {
    const { status } = failureOf(error);
    if (status === 0 || status >= 500)
      setTimeout(() => newestWrites.get(name) === write && queue(name, write), RETRY_AFTER_MS);
  });
}

export const draftQuery = (name: string): UseQueryOptions<Draft | null> => ({
  queryKey: ['drafts', name],
  queryFn: () => latestWrite.then(() => call(contract.getDraft, { query: { name } })).catch(() => null),
  gcTime: 0,
  staleTime: Infinity,
});

export const saveDraft = (name: string, draft: Draft): void =>
  queue(name, () => call(contract.saveDraft, { query: { name }, body: draft }));

export const discardDraft = (name: string): void => queue(name, () => call(contract.discardDraft, { query: { name } }));
