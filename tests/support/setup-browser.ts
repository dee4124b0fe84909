import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sharePaths } from './generated-paths.ts';
import { startBothNodes } from './test-nodes.ts';
import { startTestServer } from './test-server.ts';

export default async function setup() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-paths-'));
  const [server] = await Promise.all([
    process.env.TEST_NODES ? startBothNodes() : startTestServer(),
    sharePaths(folder),
  ]);
  process.env.TEST_SERVER = JSON.stringify(server.address);
  return async () => {
    fs.rmSync(folder, { recursive: true });
    await server.stop();
  };
}
