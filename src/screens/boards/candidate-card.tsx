import { ActionIcon } from '@mantine/core';
import { IconAlertCircle, IconDots, IconLock, IconPhone } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import classes from './candidate-card.module.css';
import { contactLabel, nameOn, reasonLabel, sourceLabel, statusLabel } from './labels.ts';
import { MoveMenu } from './move-menu.tsx';
import { OptionBadge } from './option-badge.tsx';
import type { CardMover } from './use-card-moves.ts';

function Flag({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={classes.flag}>
      <IconAlertCircle size={13} aria-hidden />
      {children}
    </div>
  );
}

interface CandidateCardProps extends CardMover {
  card: Card;
  /** Given if the person may log contacts on this board. */
  onContact?: (card: Card) => void;
}

export const CandidateCard = memo(function CandidateCard({ card, onContact, ...mover }: CandidateCardProps): ReactNode {
  const { t, i18n } = useTranslation('boards');
  const {
    registrationSource: source,
    notEnrolledReason: reason,
    nextVisitDate,
    lastContact,
    callBackOn,
    requiresAttention: attention,
  } = card;
  const name = nameOn(card);
  const facts = [card.subjectId, card.age !== null && t('card.age', { count: card.age })].filter(Boolean);
  const longDate = (date: string): string =>
    new Date(date).toLocaleDateString(i18n.language, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <div className={classes.content}>
      <div className={classes.top}>
        <div>
          <div className={classes.name}>
            {card.redacted && <IconLock size={13} aria-hidden />} {name}
          </div>
          <div className={classes.quiet}>{facts.join(' · ')}</div>
        </div>
        <MoveMenu card={card} {...mover}>
          <ActionIcon variant="subtle" color="gray" size={24} mt={-3} mr={-5} aria-label={t('move.card', { name })}>
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </MoveMenu>
      </div>
      <div className={classes.top}>
        <OptionBadge option={card.status}>{reason ? reasonLabel(reason, t) : statusLabel(card.status, t)}</OptionBadge>
        {onContact && !card.redacted && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size={24}
            my={-3}
            mr={-5}
            aria-label={t('card.contact', { name })}
            onClick={() => onContact(card)}
          >
            <IconPhone size={15} aria-hidden />
          </ActionIcon>
        )}
      </div>
      {card.deceased && <Flag>{t('card.deceased')}</Flag>}
      {card.incomplete && <Flag>{t('card.incomplete')}</Flag>}
      {card.doNotContact && <Flag>{t('card.doNotContact')}</Flag>}
      {attention && <Flag>{t(`attention.${attention.status}`, { defaultValue: attention.title })}</Flag>}
      <div className={`${classes.footer} ${classes.quiet}`}>
        {lastContact && (
          <span>
            {contactLabel(lastContact, t)} <time>{lastContact.date}</time>
          </span>
        )}
        {callBackOn && !attention && <span>{t('card.callBack', { date: callBackOn })}</span>}
        {card.owner && <span>{t('card.owner', { name: card.owner.name })}</span>}
        {source && <span>{sourceLabel(source, t)}</span>}
        <span>{t('card.added', { date: card.addedDate })}</span>
        <span>{nextVisitDate ? longDate(nextVisitDate) : t('card.noVisits')}</span>
      </div>
    </div>
  );
});
