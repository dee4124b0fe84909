import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const api = { include: ['tests/api/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // Most of these tests wait on a server, so the default of one worker fewer than cores leaves a core idle.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      { test: { name: 'unit', include: ['tests/{domain,machines,architecture}/**/*.test.ts'], testTimeout: 60_000 } },
      // The walk of every endpoint would take the embedded database's one connection for minutes.
      {
        test: {
          ...api,
          name: 'api',
          exclude: ['tests/api/contract.test.ts'],
          globalSetup: 'tests/support/setup-embedded.ts',
        },
      },
      { test: { ...api, name: 'api-postgres', globalSetup: 'tests/support/setup-postgres.ts' } },
      {
        test: { name: 'process', include: ['tests/process/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
      },
    ],
  },
});
