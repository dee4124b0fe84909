import { ActionIcon } from '@mantine/core';
import { IconAlertCircle, IconDots, IconLock, IconPhone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import classes from './candidate-card.module.css';
import { contactLabel, nameOn, sourceLabel } from './labels.ts';
import { MoveMenu } from './move-menu.tsx';
import type { CardMover } from './use-moves-under-way.ts';

export interface CardProps {
  card: Card;
  mover: CardMover;
  /** Given if the person may log contacts on this board. */
  onContact?: (card: Card) => void;
}

/** `children` stand before the menu's button. */
export function CardHeading({ card, mover, children }: CardProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation('boards');
  const name = nameOn(card);
  const facts = [card.subjectId, card.age !== null && t('card.age', { count: card.age })].filter(Boolean);
  return (
    <div>
      <div className={classes.top}>
        <div className={classes.name}>
          {card.redacted && <IconLock size={13} aria-hidden />} {name}
        </div>
        <div className={classes.buttons}>
          {children}
          <MoveMenu card={card} mover={mover}>
            <ActionIcon variant="subtle" color="gray" size={24} aria-label={t('move.card', { name })}>
              <IconDots size={16} aria-hidden />
            </ActionIcon>
          </MoveMenu>
        </div>
      </div>
      {/* Even empty, the line keeps the menu's button clear of the one below. */}
      <div className={classes.quiet}>{facts.join(' · ') || '\u00A0'}</div>
    </div>
  );
}

/** `children` is the status badge. */
export function CardStatus({ card, onContact, children }: CardProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation('boards');
  const { requiresAttention: attention } = card;
  const flags = [
    card.deceased && t('card.deceased'),
    card.incomplete && t('card.incomplete'),
    card.doNotContact && t('card.doNotContact'),
    attention && t(`attention.${attention.status}`, { defaultValue: attention.title }),
  ].filter((flag) => typeof flag === 'string');
  return (
    <>
      <div className={classes.top}>
        {children}
        {onContact && !card.redacted && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size={24}
            my={-3}
            mr={-5}
            aria-label={t('card.contact', { name: nameOn(card) })}
            onClick={() => onContact(card)}
          >
            <IconPhone size={15} aria-hidden />
          </ActionIcon>
        )}
      </div>
      {flags.map((flag) => (
        <div key={flag} className={classes.flag}>
          <IconAlertCircle size={13} aria-hidden />
          {flag}
        </div>
      ))}
    </>
  );
}

export function CardFooter({ card }: { card: Card }): ReactNode {
  const { t, i18n } = useTranslation('boards');
  const { registrationSource: source, nextVisitDate, lastContact, callBackOn } = card;
  const longDate = (date: string): string =>
    new Date(date).toLocaleDateString(i18n.language, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <div className={`${classes.footer} ${classes.quiet}`}>
      {card.dctStatus ? (
        <span>{t(`dctStatus.${card.dctStatus}`)}</span>
      ) : (
        card.informedConsent && <span>{t('dctStatus.CONSENTED')}</span>
      )}
      {lastContact && (
        <span>
          {contactLabel(lastContact, t)} <time>{lastContact.date}</time>
        </span>
      )}
      {callBackOn && !card.requiresAttention && <span>{t('card.callBack', { date: callBackOn })}</span>}
      {card.owner && <span>{t('card.owner', { name: card.owner.name })}</span>}
      {source && <span>{sourceLabel(source, t)}</span>}
      <span>{t('card.added', { date: card.addedDate })}</span>
      <span>{nextVisitDate ? t('card.nextVisit', { date: longDate(nextVisitDate) }) : t('card.noVisits')}</span>
    </div>
  );
}
