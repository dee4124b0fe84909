import { useEffect } from 'react';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { useLeaveGuard } from '../shared/use-leave-guard.ts';
import type { Saving } from './use-answer-sheet.ts';

/** Answers on their way follow the person to another screen, but would be lost with the window. Those that are held up need a decision. */
export function useUnsavedWarning({ state, discard }: Saving): Confirmation {
  const isHeldUp = state.can({ type: 'discard' }) || state.matches('conflict');
  const isOnItsWay = !isHeldUp && !state.matches('saved');
  useEffect(() => {
    if (!isOnItsWay) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    addEventListener('trialhead:signing-out', () => listening.abort(), { signal });
    return () => listening.abort();
  }, [isOnItsWay]);
  return useLeaveGuard(isHeldUp, () => undefined, discard).dialog;
}
