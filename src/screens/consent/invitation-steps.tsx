import { Text, Timeline } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Invitation } from '#contract/digital.ts';
import type { InviteState } from '#domain/digital/invite.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { bookingText } from '../schedule/labels.ts';
import { useAccount } from '../session/use-account.ts';

const STEPS_DONE: Record<InviteState, number> = {
  NOT_SENT: 0,
  SENT_BY_EMAIL: 1,
  SENT_BY_SMS: 1,
  SENT_BY_BOTH: 1,
  ACTIVE: 2,
  REVIEW_SCHEDULED: 3,
  LAST_REVIEW: 4,
  CONSENTED: 5,
};

export function InvitationSteps({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation('consent');
  const { timeZone } = useAccount();
  const { channels, invitedAt, registeredAt, review } = invitation;
  const done = STEPS_DONE[invitation.inviteState];
  const at = (instant: string | null): string | null => instant && dateTimeIn(timeZone, new Date(instant));
  const method = review?.contactMethod === 'TELEHEALTH' ? 'virtual' : 'inPerson';
  const steps = [
    [
      'invited',
      invitedAt && `${t(`channel.${channels.length > 1 ? 'BOTH' : (channels[0] ?? 'EMAIL')}`)} · ${at(invitedAt)}`,
    ],
    ['registered', at(registeredAt)],
    ['scheduled', review && [t(`review.${method}`), bookingText(review), review.staffName].filter(Boolean).join(' · ')],
    ['signed', null],
    ['consented', null],
  ] as const;
  return (
    <Timeline active={done - 1} bulletSize={18} lineWidth={2} my={4} styles={{ item: { marginTop: 10 } }}>
      {steps.map(([step, details], index) => (
        <Timeline.Item key={step} bullet={index < done && <IconCheck size={12} title={t('steps.done')} />}>
          <Text size="sm" lh="18px" c={index < done ? undefined : 'dimmed'}>
            <Text span inherit fw={index < done ? 600 : 400}>
              {t(`steps.${step}`)}
            </Text>
            {details && ` · ${details}`}
          </Text>
        </Timeline.Item>
      ))}
    </Timeline>
  );
}
