import { Button, Group, Input, Stack } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import classes from '../builder.module.css';

interface FieldGroupProps {
  label: string;
  /** Small buttons, opposite the label. */
  actions?: ReactNode;
  error?: string;
  children: ReactNode;
}

export function FieldGroup({ label, actions, error, children }: FieldGroupProps): ReactNode {
  const id = useId();
  return (
    <Stack gap={6} className={classes.wide} component="fieldset" aria-labelledby={id} bd={0} p={0} m={0} miw={0}>
      <Group gap={4}>
        <Input.Label id={id} labelElement="div" mr="auto">
          {label}
        </Input.Label>
        {actions}
      </Group>
      {children}
      {error && <Input.Error>{error}</Input.Error>}
    </Stack>
  );
}

export function SmallButton({ onClick, children }: { onClick: (() => void) | undefined; children: string }): ReactNode {
  return (
    <Button variant="default" size="compact-xs" h={24} fw={500} disabled={!onClick} onClick={onClick}>
      {children}
    </Button>
  );
}
