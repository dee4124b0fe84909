import { Badge, Button, Group, Text, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DailyActivities } from '#contract/daily-activities.ts';
import type { Page } from '#domain/platform/paging.ts';
import classes from './daily.module.css';

const SHOWN_AT_FIRST = 5;

interface TaskListProps<Row> {
  name: Exclude<keyof DailyActivities, 'places'>;
  icon: Icon;
  colour: string;
  /** Null for a role that may not see it. */
  list: Page<Row> | null;
  /** A `Task` with its key. */
  children: (row: Row) => ReactNode;
}

export function TaskList<Row>({ name, icon: Picture, colour, list, children }: TaskListProps<Row>): ReactNode {
  const { t } = useTranslation('daily');
  const titleId = useId();
  const [isOpen, setIsOpen] = useState(name === 'todaysVisits');
  if (!list) return null;
  const { content, totalElements: total } = list;
  const shown = isOpen ? content : content.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-labelledby={titleId} className={classes.list}>
      <Group gap="xs" px="sm" py={8} style={{ rowGap: 0 }}>
        <Picture size={16} aria-hidden />
        <Title order={2} id={titleId} fz="sm" fw={650}>
          {t(`lists.${name}`)}
        </Title>
        {total > 0 ? (
          <Badge color={colour}>{total}</Badge>
        ) : (
          <Text size="xs" c="dimmed" ml="auto">
            {t(`none.${name}`)}
          </Text>
        )}
      </Group>
      {total > 0 && <ul>{shown.map(children)}</ul>}
      {content.length > SHOWN_AT_FIRST && (
        <div className={classes.row}>
          <Text size="xs" c="dimmed" className={classes.words}>
            {isOpen && total > content.length && t('more', { shown: content.length, total })}
          </Text>
          <Button variant="subtle" size="compact-sm" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            {isOpen ? t('showFewer') : t('showMore', { more: content.length - SHOWN_AT_FIRST })}
          </Button>
        </div>
      )}
    </section>
  );
}

interface TaskProps {
  title: ReactNode;
  /** What is to be done, and by when. */
  what: string;
  where: string;
  /** The controls that do it. */
  children: ReactNode;
}

export function Task({ title, what, where, children }: TaskProps): ReactNode {
  return (
    <li className={classes.row}>
      <div className={classes.words}>
        <Group gap="0 var(--mantine-spacing-xs)" align="baseline">
          <Text size="sm" fw={600}>
            {title}
          </Text>
          <Text size="xs" c="dimmed">
            {where}
          </Text>
        </Group>
        <Text size="xs">{what}</Text>
      </div>
      {children}
    </li>
  );
}
