import { getHealth } from '#contract/session.ts';
import { RECONNECTED } from '#domain/platform/connection-events.ts';
import { call } from './api-client.ts';
import { refreshRecords } from './query-client.ts';

const PROBE_TIMEOUT_MS = 8000;

export async function probeServer(): Promise<void> {
  await call(getHealth, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
}

export function catchUp(): void {
  dispatchEvent(new Event(RECONNECTED));
  void refreshRecords();
}
