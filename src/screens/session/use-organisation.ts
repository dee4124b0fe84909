import { useSuspenseQuery } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getOrganisation } from '#contract/session.ts';
import { organisationQuery } from '#services/session.ts';

export const useOrganisation = (): OutputOf<typeof getOrganisation> => useSuspenseQuery(organisationQuery).data;
