import { Alert, Anchor, Divider, Group, Modal, Skeleton, Stack, Text } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { obstacleToContact } from '#domain/contacts/contact.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { nameOn } from '../boards/labels.ts';
import { useCardDetails } from '../boards/use-card-details.ts';
import { LockedProfile } from '../participants/unlock/locked-profile.tsx';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { useIsCovered } from '../shared/use-is-covered.ts';
import { useLeaveGuard } from '../shared/use-leave-guard.ts';
import { ContactForm } from './contact-form.tsx';
import { ContactHistory } from './contact-history.tsx';
import { useLogContact } from './use-log-contact.ts';

/** All that a call needs, one click from a card: the number, who called last, and the outcomes. */
export default function ContactDialog({ card: listed, onClose }: { card: Card; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['contacts', 'access']);
  const { t: boards } = useTranslation('boards');
  const { data: details, isPending } = useCardDetails(listed, listed.cardId);
  const hasKeyboard = !useIsCovered();
  useFocusReturn();
  const card = details ?? listed;
  const form = useLogContact(card, onClose);
  const leaving = useLeaveGuard(
    Object.values(form.typed).some((text) => text.trim() !== ''),
    onClose,
  );
  const obstacle = obstacleToContact(card);
  const { primaryMobile: phone, email, preferredContactType: prefers } = details?.candidate ?? {};
  return (
    <Modal
      opened
      onClose={leaving.leave}
      title={t('title', { name: nameOn(card) })}
      size={540}
      closeOnClickOutside={false}
      closeOnEscape={hasKeyboard}
      trapFocus={hasKeyboard}
    >
      {card.redacted ? (
        <LockedProfile participantId={card.participantId} />
      ) : (
        <Stack gap="xs">
          {obstacle ? (
            <Alert color="red" py="xs">
              {describeFailure({ code: obstacle })}
            </Alert>
          ) : (
            <Skeleton visible={isPending} mih={28}>
              <Group gap="sm" style={{ rowGap: 0 }}>
                {phone && (
                  <Anchor href={`tel:${phone}`} size="lg" fw={650}>
                    {formatPhone(phone)}
                  </Anchor>
                )}
                <Text size="sm">{email}</Text>
                {prefers && (
                  <Text size="xs" c="dimmed">
                    {t('prefers', { way: boards(`contact.${prefers}`) })}
                  </Text>
                )}
              </Group>
            </Skeleton>
          )}
          <ContactForm card={card} {...form} />
          <Divider />
          <ContactHistory participantId={card.participantId} titleOrder={3} />
        </Stack>
      )}
      <Suspense>
        <DiscardDialog {...leaving.dialog} />
      </Suspense>
    </Modal>
  );
}
