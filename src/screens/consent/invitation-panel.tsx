import {
  Alert,
  Badge,
  Button,
  Checkbox,
  Group,
  NativeSelect,
  Radio,
  Skeleton,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardConsent } from '#contract/consent.ts';
import type { Invitation } from '#contract/digital.ts';
import type { Card } from '#domain/boards/card.ts';
import { MAY_INVITE } from '#domain/consent/rights.ts';
import { obstacleToInvitation, PARTICIPANT_LANGUAGES } from '#domain/digital/invite.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { JoinMeetingButton } from '../meetings/join-button.tsx';
import { BookingDialog } from '../schedule/booking-dialog.tsx';
import { useAccount } from '../session/use-account.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { InvitationSteps } from './invitation-steps.tsx';
import { invitationCan, useInvitation, useInvite } from './use-card-consent.ts';

function InviteDialog({
  card,
  invitation,
  onClose,
}: {
  card: Card;
  invitation: Invitation;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('consent');
  const edit = useInvite(card, invitation, onClose);
  const { hasEmail, hasMobile } = invitation.person;
  return (
    <RecordDialog edit={edit} title={t('invite.title', { name: card.name })} size={480}>
      <EditForm edit={edit} labelOf={(name) => t(`fields.${name}`)} saveLabel={t('invite.action')}>
        <Stack gap="sm">
          <Radio.Group label={t('fields.preferredContact')} {...edit.form.getInputProps('preferredContact')}>
            <Stack gap="xs" mt="xs">
              <Radio
                value="EMAIL"
                label={t('channel.EMAIL')}
                disabled={!hasEmail}
                description={!hasEmail && describeFailure({ code: 'InviteNeedsEmail' })}
              />
              <Radio
                value="SMS"
                label={t('channel.SMS')}
                disabled={!hasMobile}
                description={!hasMobile && describeFailure({ code: 'InviteNeedsMobile' })}
              />
              <Radio value="BOTH" label={t('channel.BOTH')} disabled={!hasEmail || !hasMobile} />
            </Stack>
          </Radio.Group>
          <NativeSelect
            label={t('fields.language')}
            data={PARTICIPANT_LANGUAGES.map((value) => ({ value, label: t(`languages.${value}`) }))}
            {...edit.form.getInputProps('language')}
          />
          {invitation.messagesStoppedAt && (
            <Checkbox
              label={t('fields.isRequested')}
              {...edit.form.getInputProps('isRequested', { type: 'checkbox' })}
            />
          )}
          <Text size="sm" c="dimmed">
            {t(invitation.invitedAt ? 'invite.againHint' : 'invite.hint')}
          </Text>
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}

export function InvitationPanel({
  card,
  consent,
  isArchived,
}: {
  card: Card;
  consent: CardConsent;
  isArchived: boolean;
}): ReactNode {
  const { t } = useTranslation(['consent', 'boards']);
  const mayInvite = useAccount().may(MAY_INVITE, card) && !isArchived;
  const { data: invitation, error, refetch } = useInvitation(card);
  const [opened, open] = useState<'invite' | 'review'>();
  if (!invitation) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={220} />;
  const { person, review, invitedAt } = invitation;
  const obstacle = obstacleToInvitation(person);
  const maySchedule = invitationCan(invitation, 'scheduleReview') && !person.hasLeft && !person.deceased;
  const notes = [
    obstacle && describeFailure(obstacle),
    invitation.isLockedOut && t('lockedOut'),
    invitation.declinedAt && t('declined'),
    invitation.messagesStoppedAt && t('messagesStopped'),
    maySchedule && !consent.versions[0]?.formId && t('noForm'),
  ].filter((note) => typeof note === 'string');
  const close = (): void => open(undefined);
  return (
    <Stack gap="xs" component="section" aria-label={t('invitation')}>
      <Group justify="space-between" gap="xs">
        <Title order={3} size="h5">
          {t('invitation')}
        </Title>
        <Badge color={invitation.dctStatus === 'CONSENTED' ? 'green' : 'gray'}>
          {t(`boards:dctStatus.${invitation.dctStatus}`)}
        </Badge>
      </Group>
      <InvitationSteps invitation={invitation} />
      {notes.map((note) => (
        <Alert key={note} color="yellow" role="note" py="xs">
          {note}
        </Alert>
      ))}
      <Group gap="xs">
        {review?.contactMethod === 'TELEHEALTH' && review.state === 'scheduled' && (
          <JoinMeetingButton encounter={review} />
        )}
        {mayInvite && maySchedule && (
          <Button size="compact-sm" variant={review ? 'default' : 'filled'} onClick={() => open('review')}>
            {t(review ? 'review.move' : 'review.open')}
          </Button>
        )}
        {mayInvite && !obstacle && (
          <Button size="compact-sm" variant={invitedAt ? 'default' : 'filled'} onClick={() => open('invite')}>
            {t(invitedAt ? 'invite.again' : 'invite.open')}
          </Button>
        )}
      </Group>
      <Suspense>
        {opened === 'invite' && <InviteDialog card={card} invitation={invitation} onClose={close} />}
        {opened === 'review' && (
          <BookingDialog
            encounter={
              review ?? { ...card, participantName: card.name, today: consent.today, timeZone: person.timeZone }
            }
            reviewTitle={t('review.title')}
            onClose={close}
          />
        )}
      </Suspense>
    </Stack>
  );
}
