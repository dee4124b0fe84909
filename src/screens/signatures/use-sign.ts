import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { Signable } from '#domain/signatures/signable.ts';
import { signRecordMachine } from '#machines/workflows/shared/sign-record.ts';
import { Signing } from '#services/signing.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export interface SignFlow {
  state: SnapshotFrom<typeof signRecordMachine>;
  meaning: Signable['meaning'];
  mayContinue: boolean;
  proceed: () => void;
  cancel: () => void;
}

interface SignOptions {
  signable: Signable;
  /** False while a reason that the act needs is missing. */
  isComplete?: boolean;
  /** Spends the signature. */
  act: (signature: string) => Promise<unknown>;
  onClose: (isSigned: boolean) => void;
}

/** One signature, from its dialog's opening to its closing. Give the result to `SignDialog`. */
export function useSign({ signable, isComplete = true, act, onClose }: SignOptions): SignFlow {
  const { language } = useTranslation().i18n;
  const [signing] = useState(() => new Signing());
  const [state, send, actor] = useWorkflow(
    signRecordMachine.provide({
      actors: {
        reauthenticate: fromPromise(({ signal }) => signing.reauthenticate(signable, language, signal)),
        sign: fromPromise(() => signing.sign()),
        act: fromPromise(async () => {
          await act(signing.signature);
        }),
      },
    }),
  );
  useWhenDone(actor, () => onClose(actor.getSnapshot().matches('signed')));
  const proceeding = { type: 'continue', isComplete } as const;
  return {
    state,
    meaning: signable.meaning,
    mayContinue: state.can(proceeding),
    proceed: () => send(proceeding),
    cancel: () => send({ type: 'cancel' }),
  };
}
