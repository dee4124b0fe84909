import { startTestServer } from './test-server.ts';

export default async function setup(project: any) {
  const server = await startTestServer();
  project.provide('server', server.address);
  return server.stop;
}
