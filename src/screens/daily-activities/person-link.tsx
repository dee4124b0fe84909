import type { ReactNode } from 'react';
import type { StudySite } from '#domain/access/permissions.ts';
import { CardAnchor } from '../boards/card-anchor.tsx';
import { cardLink } from '../boards/card-link.ts';
import { useAccount } from '../session/use-account.ts';

interface PersonLinkProps {
  card: StudySite & { cardId: string };
  isEnrolled: boolean;
  tab?: string;
  children: string;
}

export function PersonLink({ card, isEnrolled, tab, children }: PersonLinkProps): ReactNode {
  const href = cardLink(useAccount().grants, card, isEnrolled);
  return href ? (
    <CardAnchor href={href} tab={tab}>
      {children}
    </CardAnchor>
  ) : (
    children
  );
}
