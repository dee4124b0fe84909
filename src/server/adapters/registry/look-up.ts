import { readRegistryRecord } from '#domain/registry/read-record.ts';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Settings } from '#server/platform/settings.ts';
import { callOutside } from '../outside-call.ts';

export async function lookUpStudy(settings: Settings, nctId: string): Promise<RegistryRecord> {
  const seconds = settings.LOOKUP_TIMEOUT_SECONDS;
  const reply = await callOutside(new URL(`${settings.REGISTRY_URL}/studies/${nctId}`), seconds, {
    headers: { accept: 'application/json' },
  });
  if (reply.status === 'slow') throw new Problem(504, 'RegistrySlow', { seconds });
  if (reply.status === 404 || reply.status === 400) throw new Problem(404, 'RegistryStudyNotFound', { id: nctId });
  const record = reply.status === 200 && readRegistryRecord(reply.body).value;
  if (!record) throw new Problem(502, 'RegistryUnavailable');
  return record;
}
