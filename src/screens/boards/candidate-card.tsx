import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './candidate-card.module.css';
import { CardFooter, CardHeading, CardStatus, type CardProps } from './card-parts.tsx';
import { FavouriteButton } from './favourite-button.tsx';
import { reasonLabel, shownStatus, statusLabel } from './labels.ts';
import { OptionBadge } from './option-badge.tsx';

export const CandidateCard = memo(function CandidateCard(props: CardProps): ReactNode {
  const { t } = useTranslation('boards');
  const { card } = props;
  const [status, reason] = [shownStatus(card), card.notEnrolledReason];
  return (
    <div className={classes.content}>
      <CardHeading {...props}>{card.isFavourite && <FavouriteButton card={card} />}</CardHeading>
      <CardStatus {...props}>
        <OptionBadge option={status}>{reason ? reasonLabel(reason, t) : statusLabel(status, t)}</OptionBadge>
      </CardStatus>
      <CardFooter card={card} />
    </div>
  );
});
