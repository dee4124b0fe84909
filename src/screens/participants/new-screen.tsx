import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Page } from '#ui/page.tsx';
import { AddParticipantForm } from './add-participant-form.tsx';
import { BackLink } from './back-link.tsx';
import { useLeaving } from './form/use-leaving.ts';
import { useAddParticipant } from './use-add-participant.ts';

export default function NewParticipantScreen(): ReactNode {
  const { t } = useTranslation('participants');
  const [, navigate] = useLocation();
  const flow = useAddParticipant(undefined, (participantId) =>
    navigate(`/participants/edit/${participantId}`, { replace: true }),
  );
  const leaving = useLeaving(flow.editor, () => navigate('/participants'));
  return (
    <Page title={t('add')} lead={<BackLink />}>
      <Box maw={800}>
        <AddParticipantForm flow={flow} leaving={leaving} warning="dialog" />
      </Box>
    </Page>
  );
}
