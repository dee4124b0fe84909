import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PARTICIPANT_ROWS } from '#domain/imports/limits.ts';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { DateChoicesPanel } from './date-choices.tsx';
import { FileInHand, ReviewActions } from './import-header.tsx';
import { RowPreview } from './row-preview.tsx';
import { useDownloads } from './use-downloads.ts';
import { FilePicker } from './file-picker.tsx';
import { ImportResult } from './import-result.tsx';
import classes from './imports.module.css';
import { Interruption } from './interruption.tsx';
import { RecentImports } from './recent-imports.tsx';
import { Review } from './review.tsx';
import { Sending } from './sending.tsx';
import { UndoDialog } from './undo-dialog.tsx';
import { UndoOutcome } from './undo-outcome.tsx';
import { useParticipantImport, type ImportWorkflow } from './use-import.ts';
import { useUndoImport, type UndoWorkflow } from './use-undo-import.ts';

function ParticipantReview(workflow: ImportWorkflow): ReactNode {
  const { t } = useTranslation('imports');
  const { state, send, report } = workflow;
  return (
    <Review {...workflow} fields={FIELD_NAMES.map((value) => ({ value, label: t(`fields.${value}`) }))}>
      {report && (
        <>
          <DateChoicesPanel
            report={report}
            chosen={state.context.reading}
            onChange={(reading) => send({ type: 'adjust', reading })}
          />
          <RowPreview
            report={report}
            choices={state.context.choices}
            isStale={state.hasTag('busy')}
            onPick={(choices) => send({ type: 'pickDuplicates', choices })}
          />
        </>
      )}
    </Review>
  );
}

function Step({ workflow, undo }: { workflow: ImportWorkflow; undo: UndoWorkflow }): ReactNode {
  const { t } = useTranslation('imports');
  const { saveTemplate } = useDownloads();
  const { state, report } = workflow;
  if (state.hasTag('previewing')) return <ParticipantReview {...workflow} />;
  if (state.hasTag('sending')) return <Sending {...workflow} />;
  if (state.matches('imported') && report) return <ImportResult {...workflow} report={report} undo={undo} />;
  if (!state.hasTag('picking')) return <Interruption {...workflow} />;
  return (
    <div className={classes.narrow}>
      <FilePicker
        failure={state.context.failure}
        fileName={workflow.fileName}
        needs={t('picker.needs', { max: MAX_PARTICIPANT_ROWS })}
        onTemplate={saveTemplate}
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
  const workflow = useParticipantImport();
  const undo = useUndoImport();
  return (
    <Page
      title={t('title')}
      lead={<UpLink href="/participants">{t('backToList')}</UpLink>}
      context={<FileInHand {...workflow} />}
      actions={<ReviewActions {...workflow} labelFor={(count) => t('importCount', { count })} />}
    >
      <Step workflow={workflow} undo={undo} />
      <UndoDialog {...undo} />
    </Page>
  );
}
