import { startPostgres } from '../../scripts/support/postgres.ts';
import { startBothNodes } from './test-nodes.ts';
import { startTestServer } from './test-server.ts';

export default async function setup(project: any) {
  if (process.env.TEST_NODES) {
    const nodes = await startBothNodes();
    project.provide('server', nodes.address);
    return nodes.stop;
  }
  const postgres = await startPostgres();
  const server = await startTestServer({ DATABASE_URL: postgres.url }).catch((error) => {
    postgres.stop();
    throw error;
  });
  project.provide('server', server.address);
  return () => server.stop().finally(postgres.stop);
}
