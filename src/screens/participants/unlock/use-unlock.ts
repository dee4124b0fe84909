import type { UnlockReason } from '#domain/signatures/signable.ts';
import { unlockProfile } from '#services/signing.ts';
import { useSign, type SignFlow } from '../../signatures/use-sign.ts';

export const useUnlock = (
  participantId: string,
  given: UnlockReason,
  onClose: (isUnlocked: boolean) => void,
): SignFlow =>
  useSign({
    signable: { meaning: 'unlockProfile', participantId, ...given },
    isComplete: given.reason.trim() !== '',
    act: (signature) => unlockProfile(participantId, given, signature),
    onClose,
  });
