import { ActionIcon } from '@mantine/core';
import { IconStar, IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { nameOn } from './labels.ts';
import { useFavourite } from './use-favourite.ts';

export function FavouriteButton({ card }: { card: Card }): ReactNode {
  const { t } = useTranslation('boards');
  const [isFavourite, toggle] = useFavourite(card);
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={24}
      aria-label={t('card.favourite', { name: nameOn(card) })}
      aria-pressed={isFavourite}
      onClick={toggle}
    >
      {isFavourite ? (
        <IconStarFilled size={14} color="var(--mantine-color-yellow-7)" aria-hidden />
      ) : (
        <IconStar size={14} aria-hidden />
      )}
    </ActionIcon>
  );
}
