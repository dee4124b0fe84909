import { Anchor } from '@mantine/core';
import { IconClipboardText, IconUsersGroup } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Conduct } from '#domain/boards/card.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import classes from './candidate-card.module.css';
import { CardFooter, CardHeading, CardStatus, type CardProps } from './card-parts.tsx';
import { FavouriteButton } from './favourite-button.tsx';
import { statusLabel } from './labels.ts';
import { OptionBadge } from './option-badge.tsx';
import { VisitHeader } from './visit-header.tsx';

const TAGS_SHOWN = 3;

/** The way that the person prefers, or else whichever there is. */
function ContactLink({ primaryMobile: phone, email, preferredContactType: prefers }: Conduct): ReactNode {
  const { t } = useTranslation('boards');
  const byMail = email && { href: `mailto:${encodeURIComponent(email).replace('%40', '@')}`, text: email };
  const byPhone = phone && { href: `${prefers === 'SMS' ? 'sms' : 'tel'}:${phone}`, text: formatPhone(phone) };
  const link = (prefers === 'EMAIL' && byMail) || byPhone || byMail;
  if (!link) return null;
  return (
    <Anchor inherit className={`${classes.link} ${classes.address}`} href={link.href}>
      {link.text} {link === byPhone && prefers === 'SMS' && <span className={classes.quiet}>{t('methods.TEXT')}</span>}
    </Anchor>
  );
}

function FormsDue({ formsDue, formsDueCount }: Conduct): ReactNode {
  const { t } = useTranslation('boards');
  return (
    <div>
      {formsDue.map((form) => (
        <Anchor
          key={form.submissionId}
          component={Link}
          href={submissionAddress(form)}
          inherit
          className={classes.link}
        >
          <IconClipboardText size={13} aria-hidden /> {form.formName}{' '}
          <span className={`${classes.quiet} ${classes.unbroken}`}>{t('conduct.due', { date: form.dueOn })}</span>
        </Anchor>
      ))}
      {formsDueCount > formsDue.length && (
        <span className={classes.quiet}>{t('conduct.moreForms', { count: formsDueCount - formsDue.length })}</span>
      )}
    </div>
  );
}

export const ConductCard = memo(function ConductCard(props: CardProps): ReactNode {
  const { t } = useTranslation('boards');
  const { card } = props;
  const { conduct } = card;
  if (!conduct) return null;
  const { groups, tags, endedOn } = conduct;
  return (
    <div className={classes.content}>
      {conduct.visit && <VisitHeader visit={conduct.visit} />}
      <CardHeading {...props}>
        <FavouriteButton card={card} />
      </CardHeading>
      <CardStatus {...props}>
        <OptionBadge option={card.status}>
          {statusLabel(card.status, t)} {endedOn && <time className={classes.unbroken}>{endedOn}</time>}
        </OptionBadge>
      </CardStatus>
      {groups.length > 0 && (
        <div>
          <IconUsersGroup size={13} aria-label={t('conduct.groups')} /> {groups.join(', ')}
        </div>
      )}
      {tags.length > 0 && (
        <ul className={classes.tags} aria-label={t('details.tags')}>
          {tags.slice(0, TAGS_SHOWN).map((tag) => (
            <li key={tag}>{tag}</li>
          ))}
          {tags.length > TAGS_SHOWN && <li>+{tags.length - TAGS_SHOWN}</li>}
        </ul>
      )}
      <ContactLink {...conduct} />
      {conduct.formsDueCount > 0 && <FormsDue {...conduct} />}
      <CardFooter card={card} />
    </div>
  );
});
