import { Button, Group, ScrollArea, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TimelineEntry } from '#machines/inspection/timeline.ts';
import classes from './inspector.module.css';
import { useWording } from './use-wording.ts';

export function EventTimeline({
  entries,
  onClear,
}: {
  entries: readonly TimelineEntry[];
  onClear: () => void;
}): ReactNode {
  const { t } = useTranslation(['inspector', 'common']);
  const wordsFor = useWording();
  return (
    <section className={classes.timeline}>
      <Group justify="space-between" px="xs" py={4}>
        <Title order={2} fz="sm">
          {t('events')}
        </Title>
        <Button variant="subtle" color="gray" size="compact-sm" onClick={onClear} disabled={entries.length === 0}>
          {t('common:clear')}
        </Button>
      </Group>
      <ScrollArea flex={1} viewportProps={{ tabIndex: 0 }}>
        <ol aria-label={t('events')}>
          {entries.map((entry) => {
            const { title, state, trigger } = wordsFor(entry);
            const cause = trigger || t(!entry.isRunning ? 'stopped' : entry.from === null ? 'firstSeen' : 'moved');
            return (
              <li key={entry.key}>
                <Group justify="space-between" gap="xs" wrap="nowrap">
                  <Text size="xs" c="dimmed" truncate>
                    {title}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {new Date(entry.at).toLocaleTimeString('en-GB')}
                  </Text>
                </Group>
                <Text size="xs">
                  {cause} → <strong>{state}</strong>
                </Text>
              </li>
            );
          })}
        </ol>
      </ScrollArea>
    </section>
  );
}
