import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/roles.ts';
import { call } from './api-client.ts';

export const roleNamesQuery = queryOptions({
  queryKey: ['roles', 'names'],
  queryFn: ({ signal }) => call(contract.listRoleNames, { signal }),
});
