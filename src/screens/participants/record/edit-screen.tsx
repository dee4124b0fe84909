import { Button, Group, Tabs } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'wouter';
import { fullName, type Participant } from '#domain/participants/participant.ts';
import { Page } from '#ui/page.tsx';
import ActivityTimeline from '../../activity/activity-timeline.tsx';
import { BackLink } from '../back-link.tsx';
import { boardBehind } from '../board-behind.ts';
import { DeleteDialog } from '../delete-dialog.tsx';
import { DiscardDialog } from '../../shared/discard-dialog.tsx';
import { FormFooter } from '../../shared/form-footer.tsx';
import { ParticipantFields } from '../form/participant-fields.tsx';
import { useLeaving } from '../form/use-leaving.ts';
import { ParticipantBadges } from '../participant-badges.tsx';
import { useDeleteParticipants } from '../use-delete-participants.ts';
import { useParticipantRights } from '../use-participant-rights.ts';
import { ConflictDialog } from '../../shared/conflict-dialog.tsx';
import { Notices } from './notices.tsx';
import { useEditParticipant } from './use-edit-participant.ts';
import { WithParticipant } from './with-participant.tsx';

function Editor({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const { participantId } = participant;
  const [, navigate] = useLocation();
  const tab = useParams<{ selectedTab?: string }>().selectedTab === 'activity' ? 'activity' : 'details';
  const { mayEdit, mayDelete } = useParticipantRights();
  const flow = useEditParticipant(participant);
  const { state, editor } = flow;
  const leaving = useLeaving(editor, () => navigate(boardBehind() ?? `/participants/${participantId}`));
  const deletion = useDeleteParticipants(() => {
    flow.discardEdits();
    navigate('/participants');
  });
  const maySave = editor.isEdited && state.can({ type: 'save' });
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
      <Tabs
        value={tab}
        onChange={(next) => navigate(`/participants/edit/${participantId}/${next}`, { replace: true })}
        maw={800}
      >
        <Tabs.List mb="md">
          <Tabs.Tab value="details">{t('tabs.details')}</Tabs.Tab>
          <Tabs.Tab value="activity">{t('tabs.activity')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="details">
          <Notices participant={participant} />
          <ParticipantFields
            editor={editor}
            disabled={!mayEdit || state.hasTag('locked')}
            onSubmit={() => flow.save('complete')}
            onDiscardDraft={flow.discardEdits}
          />
          {mayEdit && (
            <FormFooter failure={state.context.failure} failureTitle={t('form.saveFailed')}>
              <Group justify="flex-end" gap="xs">
                <Button variant="subtle" color="gray" onClick={leaving.leave} disabled={state.hasTag('busy')}>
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
        </Tabs.Panel>
        <Tabs.Panel value="activity">
          {tab === 'activity' && <ActivityTimeline participantId={participantId} />}
        </Tabs.Panel>
      </Tabs>
      {state.matches('conflict') && (
        <ConflictDialog conflicts={flow.conflicts} onResolve={flow.resolve} onClose={flow.keepEditing} />
      )}
      <DiscardDialog {...leaving.dialog} />
      <DeleteDialog deletion={deletion} />
    </Page>
  );
}

export default function EditParticipantScreen(): ReactNode {
  return <WithParticipant>{(participant) => <Editor participant={participant} />}</WithParticipant>;
}
