import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconCalendarQuestion } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { WaitingRequest } from '#contract/visit-requests.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAX_REQUEST_TEXT_LENGTH } from '#domain/visits/request.ts';
import { MAY_BOOK } from '#domain/visits/rights.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { lockedName } from '../participants/shown-name.ts';
import { BookingDialog } from '../schedule/booking-dialog.tsx';
import { visitName } from '../schedule/labels.ts';
import { useVisitActs } from '../schedule/use-visit-dialogs.ts';
import { VisitDialog } from '../schedule/visit-dialog.tsx';
import { useAccount } from '../session/use-account.ts';
import { Byline } from '../submissions/labels.tsx';
import { useDecline, useVisitRequests } from './use-visit-requests.ts';

const USUAL_TIME = { ANY: undefined, MORNING: '09:00', AFTERNOON: '13:00', EVENING: '17:00' };

function DeclineDialog({ request, onClose }: { request: WaitingRequest; onClose: () => void }): ReactNode {
  const { t } = useTranslation('meetings');
  const flow = useDecline(request, onClose);
  return (
    <VisitDialog title={t('requests.declineTitle')} action={t('requests.decline')} flow={flow} fields={['reply']}>
      <Textarea
        label={t('requests.reply')}
        description={t('requests.replyHint')}
        required
        data-autofocus
        autosize
        minRows={2}
        maxLength={MAX_REQUEST_TEXT_LENGTH}
        value={flow.values.reply}
        error={flow.errorOf('reply')}
        onChange={({ target }) => flow.change({ reply: target.value })}
      />
    </VisitDialog>
  );
}

function Wish({ request }: { request: WaitingRequest }): ReactNode {
  const { t } = useTranslation('meetings');
  const { t: schedule } = useTranslation('schedule');
  const { encounter, preferredDate, partOfDay, contactMethod, note, participantId, subjectId } = request;
  const name = request.participantName ?? lockedName(participantId, subjectId);
  return (
    <Stack gap={0} flex="1 1 16rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={600}>
        {encounter
          ? t(encounter.start ? 'requests.move' : 'requests.time', { name, visit: visitName(encounter, schedule) })
          : t('requests.visit', { name })}
      </Text>
      <Text size="sm">
        {[preferredDate, t(`requests.parts.${partOfDay}`), schedule(`method.${contactMethod}`)].join(' · ')}
      </Text>
      {note && (
        <Text size="sm" fs="italic" style={{ whiteSpace: 'pre-wrap' }}>
          {note}
        </Text>
      )}
      <Text size="xs">
        <Byline by={t('requests.sent')} at={request.createdAt} />
      </Text>
    </Stack>
  );
}

interface WaitingRequestsProps {
  place: StudySite;
  participantId?: string;
  isReadOnly: boolean;
}

/** What participants have asked for and nobody has answered. Without any, it draws nothing. */
export function WaitingRequests({ place, participantId, isReadOnly }: WaitingRequestsProps): ReactNode {
  const { t } = useTranslation('meetings');
  const { data: requests = [], error, refetch } = useVisitRequests(place, participantId);
  const mayAnswer = useAccount().may(MAY_BOOK, place) && !isReadOnly;
  const actsOn = useVisitActs();
  const [asked, ask] = useState<{ to: 'book' | 'decline'; request: WaitingRequest }>();
  const request = requests.find(({ requestId }) => requestId === asked?.request.requestId) ?? asked?.request;
  const close = (): void => ask(undefined);
  return (
    <>
      {error && <LoadFailed error={error} onRetry={refetch} />}
      {requests.length > 0 && (
        <Alert
          color="blue"
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
          role="region"
          flex="none"
          title={t('requests.title', { count: requests.length })}
          icon={<IconCalendarQuestion size={20} aria-hidden />}
        >
          <Stack gap="sm" mah={260} style={{ overflowY: 'auto' }}>
            {requests.map((one) => (
              <Group key={one.requestId} gap="xs" align="start">
                <Wish request={one} />
                {mayAnswer && one.participantName && (
                  <Group gap={6}>
                    {(!one.encounter || actsOn(one.encounter).mayBook) && (
                      <Button variant="default" size="compact-sm" onClick={() => ask({ to: 'book', request: one })}>
                        {t('requests.book')}
                      </Button>
                    )}
                    <Button variant="default" size="compact-sm" onClick={() => ask({ to: 'decline', request: one })}>
                      {t('requests.decline')}
                    </Button>
                  </Group>
                )}
              </Group>
            ))}
          </Stack>
        </Alert>
      )}
      {request && asked?.to === 'decline' && <DeclineDialog request={request} onClose={close} />}
      {request && asked?.to === 'book' && (
        <BookingDialog
          encounter={
            request.encounter ?? {
              ...place,
              participantId: request.participantId,
              participantName: request.participantName,
              today: request.today,
            }
          }
          slot={{
            date: request.preferredDate,
            time: USUAL_TIME[request.partOfDay],
            contactMethod: request.contactMethod,
            title: t('requests.purpose'),
            visitRequestId: request.requestId,
          }}
          onClose={close}
        />
      )}
    </>
  );
}
