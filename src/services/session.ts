import { queryOptions } from '@tanstack/react-query';
import { getDeployment, getMe, getOrganisation } from '#contract/session.ts';
import { call, currentCredentials } from './api-client.ts';

export const deploymentQuery = queryOptions({
  queryKey: ['deployment'],
  queryFn: () => call(getDeployment, {}),
  staleTime: Infinity,
  gcTime: Infinity,
});

export const meQuery = queryOptions({
  queryKey: ['session', 'me'],
  queryFn: () => call(getMe, { query: { orgId: currentCredentials().orgId() || undefined } }),
});

export const organisationQuery = queryOptions({
  queryKey: ['session', 'organisation'],
  queryFn: () => call(getOrganisation, {}),
});
