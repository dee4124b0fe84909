import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DataQuery, QueryState } from '#domain/submissions/submission.ts';
import { Byline } from './labels.tsx';
import classes from './submissions.module.css';
import type { SubmissionActs } from './use-submission-acts.ts';

const COLOURS: Record<QueryState, string> = { open: 'red', answered: 'yellow', closed: 'gray' };
const EVENTS = ['answer', 'close', 'reopen'] as const;

export function QueryBadge({ state }: { state: QueryState }): ReactNode {
  const { t } = useTranslation('submissions');
  return (
    <Badge color={COLOURS[state]} flex="none">
      {t(`queries.states.${state}`)}
    </Badge>
  );
}

export function QueryMessages({ query }: { query: DataQuery }): ReactNode {
  const { t } = useTranslation('submissions');
  return query.messages.map(({ event, message, by, at }, index) => (
    <div key={index}>
      <Text size="xs" c="dimmed">
        {t(`queries.events.${event}`)} · <Byline by={by} at={at} />
      </Text>
      {message && <Text className={classes.words}>{message}</Text>}
    </div>
  ));
}

interface QueryThreadProps {
  query: DataQuery;
  /** What the query is about. */
  title: string;
  acts: Pick<SubmissionActs, 'ask' | 'canOnQuery'>;
}

export function QueryThread({ query, title, acts }: QueryThreadProps): ReactNode {
  const { t } = useTranslation('submissions');
  const thread = (
    <Stack gap={6} mt={6}>
      <QueryMessages query={query} />
      <Group gap="xs" data-not-printed>
        {EVENTS.filter((event) => acts.canOnQuery(query, event)).map((event) => (
          <Button key={event} size="compact-sm" variant="default" onClick={() => acts.ask(event, query.queryId)}>
            {t(`ask.${event}.action`)}
          </Button>
        ))}
      </Group>
    </Stack>
  );
  return (
    <details
      id={`query-${query.queryId}`}
      className={classes.query}
      data-state={query.state}
      open={query.state !== 'closed'}
      aria-label={t('queries.on', { title })}
    >
      <summary>
        <QueryBadge state={query.state} />
      </summary>
      {thread}
    </details>
  );
}
