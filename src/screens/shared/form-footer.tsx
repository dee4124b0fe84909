import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import classes from './form-footer.module.css';

/** Stays in view, so that the buttons and what went wrong are never a scroll away. */
export function FormFooter({
  failure,
  failureTitle,
  children,
}: {
  failure: Failure | null;
  failureTitle: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classes.footer}>
      {failure && (
        <Alert color="red" icon={<IconAlertCircle size={18} />} title={failureTitle} py="xs">
          {describeFailure(failure)}
        </Alert>
      )}
      {children}
    </div>
  );
}
