import { Anchor } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function UpLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor
      component={Link}
      href={href}
      size="xs"
      c="dimmed"
      display="inline-flex"
      mih={24}
      w="fit-content"
      data-not-printed
      style={{ alignItems: 'center' }}
    >
      <IconChevronLeft size={14} aria-hidden />
      {children}
    </Anchor>
  );
}
