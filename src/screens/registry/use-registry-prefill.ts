import { useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { registryPrefillMachine } from '#machines/workflows/registry/registry-prefill.ts';
import { readRegistry } from '#services/registry.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export interface Prefill {
  state: SnapshotFrom<typeof registryPrefillMachine>;
  source: Pick<RegistryRecord, 'trialID' | 'lastUpdate'> | null;
  lookUp: (nctId: string) => void;
  chooseFile: (file: File) => void;
  cancel: () => void;
}

export function useRegistryPrefill(onRead: (record: RegistryRecord) => void): Prefill {
  const [source, setSource] = useState<Prefill['source']>(null);
  const [state, send] = useWorkflow(
    registryPrefillMachine.provide({
      actors: {
        read: fromPromise(async ({ input, signal }) => {
          const asked = input as { nctId: string } | { file: File };
          const record = await readRegistry('file' in asked ? asked.file : asked.nctId, signal);
          setSource(record);
          onRead(record);
        }),
      },
    }),
  );
  return {
    state,
    source,
    lookUp: (nctId) => send({ type: 'lookUp', nctId }),
    chooseFile: (file) => send({ type: 'chooseFile', file }),
    cancel: () => send({ type: 'cancel' }),
  };
}
