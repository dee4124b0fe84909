import { startPostgres } from '../../scripts/support/postgres.ts';
import { startTestServer } from './test-server.ts';

export default async function setup(project: any) {
  const postgres = await startPostgres();
  const server = await startTestServer({ DATABASE_URL: postgres.url }).catch((error) => {
    postgres.stop();
    throw error;
  });
  project.provide('server', server.address);
  return () => server.stop().finally(postgres.stop);
}
