import { inject } from 'vitest';
import { createTenantOn } from './tenant.ts';
import type { ServerAddress } from './test-server.ts';

export const server: ServerAddress = inject('server' as never);

/** Each test makes its own organisation, so tests share a server and nothing else. */
export const createTenant = (adjust?: (plan: any) => void) => createTenantOn(server, adjust);
