import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface IconButtonProps {
  icon: Icon;
  label: string;
  /** Without it, the button is disabled. */
  onClick: (() => void) | undefined;
}

export function IconButton({ icon: Picture, label, onClick }: IconButtonProps): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      bg={onClick ? undefined : 'transparent'}
      aria-label={label}
      title={label}
      disabled={!onClick}
      onClick={onClick}
    >
      <Picture size={16} aria-hidden />
    </ActionIcon>
  );
}
