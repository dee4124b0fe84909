import { Button, Checkbox, Group, Skeleton, Text } from '@mantine/core';
import { IconBook2, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Casebook } from '#domain/exports/casebook.ts';
import { mayExportIdentifiers } from '#domain/exports/rights.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { useAccount } from '../session/use-account.ts';
import { CasebookForm } from './casebook-form.tsx';
import classes from './casebook.module.css';
import { useCasebook } from './use-casebook.ts';

export default function CasebookScreen(): ReactNode {
  const { t } = useTranslation(['exports', 'common']);
  const mayIdentify = useAccount().may(mayExportIdentifiers);
  const { participantId, query, identifiers, history, show } = useCasebook();

  function content({ study, site, timeZone, subjectId, person, madeAt, forms }: Casebook): ReactNode {
    // Swedish dates read as ISO 8601.
    const clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
    const timeOf = (instant: string): string => clock.format(new Date(instant));
    const subject = [subjectId ?? participantId, person && `${person.firstName} ${person.lastName}`, person?.dob];
    const heading = [...subject, study, site].filter(Boolean).join(' · ');
    return (
      <div className={classes.casebook}>
        <Text fw={600}>{heading}</Text>
        <Text size="sm" c="dimmed">
          {t('casebook.asOf', { time: timeOf(madeAt), timeZone })}
        </Text>
        {forms.length === 0 && (
          <EmptyState icon={IconBook2} title={t('casebook.empty')} description={t('casebook.emptyHint')} />
        )}
        {forms.map((form) => (
          <CasebookForm key={form.submissionId} form={form} heading={heading} withHistory={history} timeOf={timeOf} />
        ))}
      </div>
    );
  }

  return (
    <Page
      title={t('casebook.title')}
      lead={<UpLink href={`/participants/${participantId}`}>{t('casebook.back')}</UpLink>}
      actions={
        <Group gap="md" data-not-printed>
          <Checkbox
            size="xs"
            label={t('casebook.history')}
            checked={history}
            onChange={({ target }) => show('history', target.checked)}
          />
          {(mayIdentify || identifiers) && (
            <Checkbox
              size="xs"
              label={t('identifiers')}
              checked={identifiers}
              onChange={({ target }) => show('identifiers', target.checked)}
            />
          )}
          <Button
            leftSection={<IconPrinter size={16} aria-hidden />}
            disabled={!query.isSuccess}
            onClick={() => print()}
          >
            {t('common:print')}
          </Button>
        </Group>
      }
    >
      {query.error ? (
        <LoadFailed error={query.error} onRetry={query.refetch} />
      ) : query.data ? (
        content(query.data)
      ) : (
        <Skeleton h={320} />
      )}
    </Page>
  );
}
