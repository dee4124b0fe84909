import { Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface EntryProps {
  title: string;
  /** Beside the title. */
  badge?: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  /** What someone wrote, with its line breaks. */
  children: ReactNode;
}

/** One text in a list of them: a tooltip, a statement's version or a report. */
export function Entry({ title, badge, note, actions, children }: EntryProps): ReactNode {
  return (
    <Paper component="article" aria-label={title} withBorder p="sm" style={{ overflowWrap: 'anywhere' }}>
      <Group justify="space-between" gap="xs" align="flex-start">
        <div>
          <Group gap="xs">
            <Title order={2} fz="sm">
              {title}
            </Title>
            {badge}
          </Group>
          {note && (
            <Text size="xs" c="dimmed">
              {note}
            </Text>
          )}
        </div>
        {actions && <Group gap={6}>{actions}</Group>}
      </Group>
      <Text mt={6} maw="75ch" style={{ whiteSpace: 'pre-line' }}>
        {children}
      </Text>
    </Paper>
  );
}
