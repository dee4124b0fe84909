import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Loading the modules anew takes longer than most files' tests. So a test must put back what it changes, such as the clock.
const shared = { isolate: false, testTimeout: 60_000 };
const api = { ...shared, include: ['tests/api/**/*.test.ts'], hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // Most of these tests wait on a server, so it takes more workers than cores to keep the cores busy.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    projects: [
      { test: { ...shared, name: 'unit', include: ['tests/{domain,machines,architecture}/**/*.test.ts'] } },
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
