import { queryOptions } from '@tanstack/react-query';
import { getMe } from '#contract/session.ts';
import { call, currentCredentials } from './api-client.ts';

export const meQuery = queryOptions({
  queryKey: ['session', 'me'],
  queryFn: () => call(getMe, { query: { orgId: currentCredentials().orgId() || undefined } }),
});
