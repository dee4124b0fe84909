import { startTestServer } from './test-server.ts';

export default async function setup() {
  const server = await startTestServer();
  process.env.TEST_SERVER = JSON.stringify(server.address);
  return server.stop;
}
