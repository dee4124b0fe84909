import { Box, Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'wouter';
import { fullName, type Participant } from '#domain/participants/participant.ts';
import { Page } from '#ui/page.tsx';
import { BackLink } from '../back-link.tsx';
import { boardBehind } from '../board-behind.ts';
import { DeleteDialog } from '../delete-dialog.tsx';
import { DiscardDialog } from '../../shared/discard-dialog.tsx';
import { useLeaving } from '../form/use-leaving.ts';
import { ParticipantBadges } from '../participant-badges.tsx';
import { useDeleteParticipants } from '../use-delete-participants.ts';
import { useParticipantRights } from '../use-participant-rights.ts';
import { Notices } from './notices.tsx';
import { ParticipantEditor } from './participant-editor.tsx';
import { RecordTabs } from './record-tabs.tsx';
import { useEditParticipant } from './use-edit-participant.ts';
import { WithParticipant } from './with-participant.tsx';

function Editor({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const { participantId } = participant;
  const [, navigate] = useLocation();
  const { selectedTab } = useParams<{ selectedTab?: string }>();
  const { mayDelete } = useParticipantRights();
  const flow = useEditParticipant(participant);
  const leaving = useLeaving(flow.editor, () => navigate(boardBehind() ?? `/participants/${participantId}`));
  const deletion = useDeleteParticipants(() => {
    flow.discardEdits();
    navigate('/participants');
  });
  const deleteButton = mayDelete && (
    <Button
      variant="default"
      leftSection={<IconTrash size={16} aria-hidden />}
      onClick={() => deletion.ask([participantId])}
    >
      {t('delete.action')}
    </Button>
  );
  return (
    <Page
      title={fullName(participant)}
      context={<ParticipantBadges participant={participant} />}
      lead={<BackLink />}
      actions={deleteButton}
    >
      <Box maw={800}>
        <RecordTabs
          participant={participant}
          tab={selectedTab}
          onTab={(tab) => navigate(`/participants/edit/${participantId}/${tab}`, { replace: true })}
        >
          <Notices participant={participant} />
          <ParticipantEditor participant={participant} flow={flow} onLeave={leaving.leave} />
        </RecordTabs>
      </Box>
      <DiscardDialog {...leaving.dialog} />
      <DeleteDialog deletion={deletion} />
    </Page>
  );
}

export default function EditParticipantScreen(): ReactNode {
  return <WithParticipant>{(participant) => <Editor participant={participant} />}</WithParticipant>;
}
