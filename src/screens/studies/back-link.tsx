import { Anchor } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor
      component={Link}
      href={href}
      size="xs"
      c="dimmed"
      display="inline-flex"
      mih={24}
      w="fit-content"
      style={{ alignItems: 'center' }}
    >
      <IconChevronLeft size={14} aria-hidden />
      {children}
    </Anchor>
  );
}
