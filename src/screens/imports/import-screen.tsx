import { Anchor, Badge, Button, Text } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { countRows } from '#domain/imports/report.ts';
import { Page } from '#ui/page.tsx';
import { FilePicker } from './file-picker.tsx';
import { ImportResult } from './import-result.tsx';
import classes from './imports.module.css';
import { Interruption } from './interruption.tsx';
import { RecentImports } from './recent-imports.tsx';
import { Review } from './review.tsx';
import { Sending } from './sending.tsx';
import { UndoDialog } from './undo-dialog.tsx';
import { UndoOutcome } from './undo-outcome.tsx';
import { useImport, type ImportWorkflow } from './use-import.ts';
import { useUndoImport, type UndoWorkflow } from './use-undo-import.ts';

function ReviewActions({ state, send, report }: ImportWorkflow): ReactNode {
  const { t } = useTranslation('imports');
  const count = report ? countRows(report.rows, state.context.choices).imported : 0;
  return (
    <>
      <Button variant="default" onClick={() => send({ type: 'startOver' })}>
        {t('chooseAnother')}
      </Button>
      {state.can({ type: 'nextBatch' }) && (
        <Button variant="default" onClick={() => send({ type: 'nextBatch' })}>
          {t('batches.skip')}
        </Button>
      )}
      <Button disabled={!state.can({ type: 'import' })} onClick={() => send({ type: 'import' })}>
        {count > 0 ? t('importCount', { count }) : t('import')}
      </Button>
    </>
  );
}

function Step({ workflow, undo }: { workflow: ImportWorkflow; undo: UndoWorkflow }): ReactNode {
  const { state, report } = workflow;
  if (state.hasTag('previewing')) return <Review {...workflow} />;
  if (state.hasTag('sending')) return <Sending {...workflow} />;
  if (state.matches('imported') && report) return <ImportResult {...workflow} report={report} undo={undo} />;
  if (!state.hasTag('picking')) return <Interruption {...workflow} />;
  return (
    <div className={classes.narrow}>
      <FilePicker
        failure={state.context.failure}
        fileName={workflow.fileName}
        onChoose={(file) => {
          undo.dismissOutcome();
          workflow.choose(file);
        }}
      />
      {undo.outcome && <UndoOutcome {...undo.outcome} />}
      <RecentImports onUndo={undo.ask} />
    </div>
  );
}

export default function ImportScreen(): ReactNode {
  const { t } = useTranslation('imports');
  const workflow = useImport();
  const undo = useUndoImport();
  const { state, fileName } = workflow;
  const { reading, parts } = state.context;
  return (
    <Page
      title={t('title')}
      lead={
        <Anchor component={Link} href="/participants" size="sm" c="dimmed" className={classes.back}>
          <IconArrowLeft size={14} aria-hidden />
          {t('backToList')}
        </Anchor>
      }
      context={
        !state.hasTag('picking') && (
          <>
            <Text size="sm" c="dimmed" truncate maw={320}>
              {fileName}
            </Text>
            {reading.part && (
              <Badge variant="default" tt="none">
                {t('batches.position', { part: reading.part, parts })}
              </Badge>
            )}
          </>
        )
      }
      actions={state.hasTag('previewing') && <ReviewActions {...workflow} />}
    >
      <Step workflow={workflow} undo={undo} />
      <UndoDialog {...undo} />
    </Page>
  );
}
