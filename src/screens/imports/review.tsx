import { Alert, Skeleton, Stack } from '@mantine/core';
import { IconColumns } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ColumnList } from './column-list.tsx';
import { DateChoicesPanel } from './date-choices.tsx';
import classes from './imports.module.css';
import { RowPreview } from './row-preview.tsx';
import type { ImportWorkflow } from './use-import.ts';

export function Review({ state, send, columns, report }: ImportWorkflow): ReactNode {
  const { t } = useTranslation('imports');
  const { reading, choices, failure } = state.context;
  return (
    <div className={classes.review} aria-busy={state.hasTag('busy')}>
      {columns.length === 0 ? (
        <Skeleton height={420} />
      ) : (
        <ColumnList
          columns={columns}
          mapping={reading.mapping ?? {}}
          onChange={(mapping) => send({ type: 'adjust', reading: { mapping } })}
        />
      )}
      <Stack gap="sm" miw={0}>
        {failure && (
          <Alert color="orange" icon={<IconColumns aria-hidden />} title={t('columns.missing')}>
            {describeFailure(failure)}
          </Alert>
        )}
        {!report && !failure && <Skeleton height={420} />}
        {report && (
          <>
            <DateChoicesPanel
              report={report}
              chosen={reading}
              onChange={(dates) => send({ type: 'adjust', reading: dates })}
            />
            <RowPreview
              report={report}
              choices={choices}
              isStale={state.hasTag('busy')}
              onPick={(picked) => send({ type: 'pickDuplicates', choices: picked })}
            />
          </>
        )}
      </Stack>
    </div>
  );
}
