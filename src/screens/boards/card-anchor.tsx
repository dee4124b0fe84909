import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface CardAnchorProps {
  href: string;
  /** The tab that the card's panel opens on. */
  tab?: string;
  onClick?: () => void;
  children: ReactNode;
}

export function CardAnchor({ href, tab, onClick, children }: CardAnchorProps): ReactNode {
  return (
    <Anchor inherit onClick={onClick} renderRoot={(props) => <Link {...props} href={href} state={{ tab }} />}>
      {children}
    </Anchor>
  );
}
