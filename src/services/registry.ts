import * as contract from '#contract/registry.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { normaliseNctId } from '#domain/registry/nct-id.ts';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { call } from './api-client.ts';
import { requireSize } from './files.ts';

/** `source` is an id as it was typed, or a downloaded record. */
export async function readRegistry(source: string | File, signal: AbortSignal): Promise<RegistryRecord> {
  if (typeof source !== 'string') {
    requireSize(source, contract.MAX_RECORD_MEGABYTES);
    return call(contract.readRegistryFile, { file: source, signal });
  }
  const nctNumber = normaliseNctId(source);
  if (!nctNumber) throw new FailedCall({ status: 400, code: 'RegistryIdMalformed' });
  return call(contract.lookUpRegistry, { params: { nctNumber }, signal });
}
