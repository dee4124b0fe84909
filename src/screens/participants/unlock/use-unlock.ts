import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { UnlockReason } from '#domain/signatures/signable.ts';
import { unlockProfileMachine } from '#machines/workflows/participants/unlock-profile.ts';
import { Signing, unlockProfile } from '#services/signing.ts';
import { useWhenDone } from '../../shared/use-when-done.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';

export interface UnlockFlow {
  state: SnapshotFrom<typeof unlockProfileMachine>;
  mayContinue: boolean;
  proceed: () => void;
  cancel: () => void;
}

export function useUnlock(
  participantId: string,
  given: UnlockReason,
  onClose: (isUnlocked: boolean) => void,
): UnlockFlow {
  const { language } = useTranslation().i18n;
  const [signing] = useState(() => new Signing());
  const [state, send, actor] = useWorkflow(
    unlockProfileMachine.provide({
      actors: {
        reauthenticate: fromPromise(({ signal }) =>
          signing.reauthenticate({ meaning: 'unlockProfile', participantId, ...given }, language, signal),
        ),
        sign: fromPromise(() => signing.sign()),
        unlock: fromPromise(() => unlockProfile(participantId, given, signing.signature)),
      },
    }),
  );
  useWhenDone(actor, () => onClose(actor.getSnapshot().matches('unlocked')));
  const proceeding = { type: 'continue', hasReason: given.reason.trim() !== '' } as const;
  return {
    state,
    mayContinue: state.can(proceeding),
    proceed: () => send(proceeding),
    cancel: () => send({ type: 'cancel' }),
  };
}
