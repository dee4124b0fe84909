import type { MouseEvent } from 'react';
import { useLocation } from 'wouter';
import { useFeature } from '../../session/use-feature.ts';
import { OPEN_PROFILE } from '../routes.ts';

/** Undefined where a name leads to the record instead. On a record's own screens the modal would put a form on a form. */
export function useOpenProfile(): ((participantId: string) => void) | undefined {
  const [path] = useLocation();
  const isOnInList = useFeature('participant-database-profile-modal');
  const isOnElsewhere = useFeature('participant-modal-accessibility');
  const isOn = path === '/participants' ? isOnInList : isOnElsewhere && !path.startsWith('/participants/');
  return isOn
    ? (participantId) => void dispatchEvent(new CustomEvent(OPEN_PROFILE, { detail: participantId }))
    : undefined;
}

/** Props for a `Link`. A plain click opens the modal; any other way of following it gives the full record. */
export function useProfileLink(): (participantId: string) => { href: string; onClick: (event: MouseEvent) => void } {
  const open = useOpenProfile();
  return (participantId) => ({
    href: `/participants/${participantId}`,
    onClick: (event) => {
      if (!open || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      open(participantId);
    },
  });
}
