import { Alert, Skeleton, Stack } from '@mantine/core';
import { IconColumns } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ColumnList } from './column-list.tsx';
import classes from './imports.module.css';
import type { ImportWorkflow } from './use-import.ts';

interface ReviewProps extends ImportWorkflow<object> {
  fields: readonly { value: string; label: string }[];
  /** The rows, once there is a report. */
  children: ReactNode;
}

export function Review({ state, send, columns, report, fields, children }: ReviewProps): ReactNode {
  const { t } = useTranslation('imports');
  const { reading, failure } = state.context;
  return (
    <div className={classes.review} aria-busy={state.hasTag('busy')}>
      {columns.length === 0 ? (
        <Skeleton height={420} />
      ) : (
        <ColumnList
          columns={columns}
          fields={fields}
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
        {children}
      </Stack>
    </div>
  );
}
