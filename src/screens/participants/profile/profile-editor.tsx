import type { ReactNode } from 'react';
import type { Participant } from '#domain/participants/participant.ts';
import { DiscardDialog } from '../../shared/discard-dialog.tsx';
import { DiscardGuard, type GuardRef } from '../../shared/discard-guard.tsx';
import { useLeaving } from '../form/use-leaving.ts';
import { ParticipantEditor } from '../record/participant-editor.tsx';
import { useEditParticipant } from '../record/use-edit-participant.ts';

interface ProfileEditorProps {
  participant: Participant;
  guard: GuardRef;
  onDone: () => void;
}

export default function ProfileEditor({ participant, guard, onDone }: ProfileEditorProps): ReactNode {
  const flow = useEditParticipant(participant);
  const leaving = useLeaving(flow.editor, onDone);
  return (
    <>
      <ParticipantEditor participant={participant} flow={flow} onLeave={leaving.leave} />
      <DiscardDialog {...leaving.dialog} />
      <DiscardGuard
        ref={guard}
        isEdited={flow.editor.isEdited}
        isLocked={flow.state.hasTag('locked')}
        onDiscard={flow.discardEdits}
      />
    </>
  );
}
