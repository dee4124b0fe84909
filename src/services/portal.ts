import type { UseQueryOptions } from '@tanstack/react-query';
import { getOwnSupport, listOwnArticles } from '#contract/portal-content.ts';
import * as contract from '#contract/portal.ts';
import type { Article, Support } from '#domain/digital/content.ts';
import type { ParticipantLanguage } from '#domain/digital/invite.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { callPortal, SESSION_ENDED } from './portal-client.ts';
import { portalSession } from './portal-session.ts';
import { queryClient } from './query-client.ts';

/** Nothing tells these pages of a change, so they ask again whenever the person comes back to one. */
export const ON_EVERY_RETURN = { staleTime: 1000, refetchOnWindowFocus: true };

export const meQuery: UseQueryOptions<contract.Me> = {
  queryKey: ['portal', 'me'],
  queryFn: () => callPortal(contract.getPortalMe, {}),
  ...ON_EVERY_RETURN,
};

export const supportQuery: UseQueryOptions<Support> = {
  queryKey: ['portal', 'support'],
  queryFn: () => callPortal(getOwnSupport, {}),
};

export const articlesQuery: UseQueryOptions<Article[]> = {
  queryKey: ['portal', 'education'],
  queryFn: () => callPortal(listOwnArticles, {}),
};

export async function enter(link: string, dob: string): Promise<void> {
  const { token } = await callPortal(contract.enterPortal, { body: { link, dob } });
  queryClient.clear();
  portalSession.keepToken(token);
  portalSession.rememberLink(link);
}

export async function renewLink(link: string): Promise<void> {
  await callPortal(contract.renewPortalLink, { body: { link } });
}

export async function setPreferences(body: {
  language?: ParticipantLanguage;
  messagesStopped?: boolean;
}): Promise<void> {
  queryClient.setQueryData(meQuery.queryKey, await callPortal(contract.setPortalPreferences, { body }));
}

/** Without a connection the phone forgets the token all the same, and the server lets it run out. */
export async function leave(): Promise<void> {
  await callPortal(contract.leavePortal, {}).catch((error: unknown) => {
    if (failureOf(error).code === 'PreviewOnly') throw error;
  });
  portalSession.forget();
  dispatchEvent(new Event(SESSION_ENDED));
}
