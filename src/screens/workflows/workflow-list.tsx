import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Entry } from '#machines/registry/entry.ts';
import { Page } from '#ui/page.tsx';
import { useChart } from './use-chart.ts';
import classes from './workflows.module.css';

function WorkflowLink({ entry }: { entry: Entry }): ReactNode {
  const { title, summary } = useChart(entry).wording;
  return (
    <Link href={`/admin/workflows?workflow=${entry.id}`} className={classes.card}>
      <Text fw={600}>{title}</Text>
      <Text c="dimmed">{summary}</Text>
    </Link>
  );
}

export function WorkflowList({ entries }: { entries: readonly Entry[] }): ReactNode {
  const { t } = useTranslation('charts');
  return (
    <Page title={t('title')}>
      {(['lifecycle', 'workflow'] as const).map((kind) => (
        <section key={kind}>
          <Title order={2} size="h5">
            {t(`kinds.${kind}.title`)}
          </Title>
          <Text c="dimmed">{t(`kinds.${kind}.text`)}</Text>
          <div className={classes.cards}>
            {entries
              .filter((entry) => entry.kind === kind)
              .map((entry) => (
                <WorkflowLink key={entry.id} entry={entry} />
              ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
