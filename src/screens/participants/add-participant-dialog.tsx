import { Drawer } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardKind } from '#domain/boards/options.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { useIsCovered } from '../shared/use-is-covered.ts';
import { AddParticipantForm } from './add-participant-form.tsx';
import { useLeaving } from './form/use-leaving.ts';
import { useAddParticipant } from './use-add-participant.ts';

interface AddParticipantDialogProps {
  /** From a board: the person is put on it, with their referral source. */
  studySite?: StudySite;
  /** On the conduct board they are enrolled at once. */
  board?: BoardKind;
  onClose: () => void;
}

export default function AddParticipantDialog({ studySite, board, onClose }: AddParticipantDialogProps): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const flow = useAddParticipant(studySite, onClose, board);
  const leaving = useLeaving(flow.editor, onClose);
  const isCovered = useIsCovered();
  const isBusy = flow.state.hasTag('busy') || flow.agreement.state.matches('uploading');
  useFocusReturn();
  return (
    <Drawer
      opened
      position="right"
      size={720}
      title={t(board === 'conduct' ? 'addEnrolled' : 'add')}
      onClose={() => isBusy || leaving.leave()}
      closeOnEscape={!isCovered}
      closeButtonProps={{ 'aria-label': t('common:close') }}
      styles={{ body: { paddingBottom: 0 } }}
    >
      <AddParticipantForm flow={flow} leaving={leaving} studySite={studySite} warning="inline" />
    </Drawer>
  );
}
