import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Participant } from '#domain/participants/participant.ts';
import { AgreementSection } from '../../agreements/agreement-section.tsx';
import { ConflictDialog } from '../../shared/conflict-dialog.tsx';
import { FormFooter } from '../../shared/form-footer.tsx';
import { ParticipantFields } from '../form/participant-fields.tsx';
import { useParticipantRights } from '../use-participant-rights.ts';
import type { EditParticipant } from './use-edit-participant.ts';

interface ParticipantEditorProps {
  participant: Participant;
  flow: EditParticipant;
  onLeave: () => void;
}

export function ParticipantEditor({ participant, flow, onLeave }: ParticipantEditorProps): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const { mayEdit } = useParticipantRights();
  const { state, editor } = flow;
  const maySave = editor.isEdited && state.can({ type: 'save' });
  return (
    <>
      <ParticipantFields
        editor={editor}
        disabled={!mayEdit || state.hasTag('locked')}
        onSubmit={() => flow.save('complete')}
        onDiscardDraft={flow.discardEdits}
      />
      <div style={{ marginTop: 'var(--mantine-spacing-lg)' }}>
        <AgreementSection participantId={participant.participantId} />
      </div>
      {mayEdit && (
        <FormFooter failure={state.context.failure} failureTitle={t('form.saveFailed')}>
          <Group justify="flex-end" gap="xs">
            <Button variant="subtle" color="gray" onClick={onLeave} disabled={state.hasTag('busy')}>
              {t(editor.isEdited ? 'common:cancel' : 'common:close')}
            </Button>
            {participant.incomplete && (
              <Button variant="default" onClick={() => flow.save('lead')} disabled={!maySave}>
                {t('form.saveAsLead')}
              </Button>
            )}
            <Button type="submit" form={editor.formId} loading={state.hasTag('busy')} disabled={!editor.isEdited}>
              {t('common:save')}
            </Button>
          </Group>
        </FormFooter>
      )}
      {state.matches('conflict') && (
        <ConflictDialog conflicts={flow.conflicts} onResolve={flow.resolve} onClose={flow.keepEditing} />
      )}
    </>
  );
}
