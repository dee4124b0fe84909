import { Alert, Button, Group } from '@mantine/core';
import { IconCheck, IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { UserImportReport } from '#contract/user-imports.ts';
import { MAX_USER_ROWS } from '#domain/imports/limits.ts';
import { USER_IMPORT_FIELDS } from '#domain/imports/user-columns.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { FilePicker } from '../imports/file-picker.tsx';
import { FileInHand, ReviewActions } from '../imports/import-header.tsx';
import classes from '../imports/imports.module.css';
import { Interruption } from '../imports/interruption.tsx';
import { Review } from '../imports/review.tsx';
import { Sending } from '../imports/sending.tsx';
import { saveCsv, useDownloads } from '../imports/use-downloads.ts';
import { ImportRows } from './import-rows.tsx';
import { useImportUsers, type UserImport } from './use-import-users.ts';

function Result({ state, send, report }: UserImport & { report: UserImportReport }): ReactNode {
  const { t } = useTranslation(['users', 'imports']);
  const { saveRefused } = useDownloads();
  const { imported, counts, delivery } = report;
  const hasNextBatch = state.can({ type: 'nextBatch' });
  return (
    <div className={classes.narrow}>
      <Alert color="teal" icon={<IconCheck aria-hidden />} title={t('import.done', { count: imported })}>
        {t('import.rest', counts)}
      </Alert>
      {delivery === 'outbox' && (
        <Alert color="orange" icon={<IconMailOff aria-hidden />}>
          {t('import.outbox')}
        </Alert>
      )}
      <Group gap="xs">
        {hasNextBatch && <Button onClick={() => send({ type: 'nextBatch' })}>{t('imports:batches.next')}</Button>}
        <Button component={Link} href="/admin/users?status=invited" variant={hasNextBatch ? 'default' : undefined}>
          {t('import.view')}
        </Button>
        {counts.refused > 0 && (
          <Button variant="default" onClick={() => saveRefused(report)}>
            {t('imports:downloadRefused')}
          </Button>
        )}
        <Button variant="default" onClick={() => send({ type: 'startOver' })}>
          {t('imports:result.another')}
        </Button>
      </Group>
    </div>
  );
}

function Step(workflow: UserImport): ReactNode {
  const { t } = useTranslation('users');
  const { state, report } = workflow;
  const fields = USER_IMPORT_FIELDS.map((value) => ({ value, label: t(`import.fields.${value}`) }));
  if (state.hasTag('previewing'))
    return (
      <Review {...workflow} fields={fields}>
        {report && <ImportRows report={report} isStale={state.hasTag('busy')} />}
      </Review>
    );
  if (state.hasTag('sending')) return <Sending {...workflow} savingText={t('import.saving')} />;
  if (state.matches('imported') && report) return <Result {...workflow} report={report} />;
  if (!state.hasTag('picking')) return <Interruption {...workflow} />;
  return (
    <div className={classes.narrow}>
      <FilePicker
        failure={state.context.failure}
        fileName={workflow.fileName}
        needs={t('import.needs', { max: MAX_USER_ROWS })}
        onTemplate={() => saveCsv(t('import.template'), writeCsv([fields.map(({ label }) => label)]))}
        onChoose={workflow.choose}
      />
    </div>
  );
}

export default function ImportUsersScreen(): ReactNode {
  // All that the steps use, so that none of them suspends the screen and ends its workflow.
  const { t } = useTranslation(['users', 'imports']);
  const workflow = useImportUsers();
  return (
    <Page
      title={t('import.title')}
      lead={<UpLink href="/admin/users">{t('title')}</UpLink>}
      context={<FileInHand {...workflow} />}
      actions={<ReviewActions {...workflow} labelFor={(count) => t('import.invite', { count })} />}
    >
      <Step {...workflow} />
    </Page>
  );
}
