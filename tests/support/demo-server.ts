import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { trialhead } from '../../scripts/support/cli.ts';
import { apiClient, succeeded } from './http.ts';

export const temporaryFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-test-'));

/** A client with a token from the command line, as a script would get one. */
export async function scriptClient(url: string, dataDir: string, email = 'admin@demo.test') {
  const token = (await trialhead(['token', email, '--data-dir', dataDir])).stdout.trim();
  const { orgId } = await succeeded(apiClient(url, '', token).get('/me'));
  return { ...apiClient(url, orgId, token), token, orgId };
}
