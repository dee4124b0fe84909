import { useSuspenseQuery } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getMe } from '#contract/session.ts';
import { allows, type Rule, type StudySite } from '#domain/access/permissions.ts';
import { meQuery } from '#services/session.ts';

export type Account = OutputOf<typeof getMe> & {
  /** The check that the server will make. Pass the `permission` of the endpoint that a control calls. */
  may: (rule: Rule, place?: Partial<StudySite>) => boolean;
};

export function useAccount(): Account {
  const { data: me } = useSuspenseQuery(meQuery);
  return { ...me, may: (rule, place) => allows(me.grants, rule, place) };
}
