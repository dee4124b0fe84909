import { Button } from '@mantine/core';
import { IconPhone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import { contactLabel, nameOn, sourceLabel } from '../boards/labels.ts';
import { useAccount } from '../session/use-account.ts';
import { PersonLink } from './person-link.tsx';
import { Task } from './task-list.tsx';

export function CallTask({ card, where, onCall }: { card: Card; where: string; onCall: () => void }): ReactNode {
  const { t } = useTranslation('daily');
  const { t: boards } = useTranslation('boards');
  const { may } = useAccount();
  const { callBackOn, lastContact, addedDate, registrationSource, owner, requiresAttention } = card;
  const facts = callBackOn
    ? [
        t(requiresAttention?.status === 'callBackToday' ? 'callToday' : 'callSince', { date: callBackOn }),
        lastContact && contactLabel(lastContact, boards),
      ]
    : [t('added', { date: addedDate }), registrationSource && sourceLabel(registrationSource, boards)];
  return (
    <Task
      title={
        <PersonLink card={card} isEnrolled={card.state === 'enrolled'}>
          {nameOn(card)}
        </PersonLink>
      }
      what={[...facts, owner?.name].filter(Boolean).join(' · ')}
      where={where}
    >
      {may(MAY_CHANGE_CARDS, card) && (
        <Button
          variant="default"
          size="compact-sm"
          leftSection={<IconPhone size={14} aria-hidden />}
          aria-label={t('callPerson', { name: nameOn(card) })}
          onClick={onCall}
        >
          {t('call')}
        </Button>
      )}
    </Task>
  );
}
