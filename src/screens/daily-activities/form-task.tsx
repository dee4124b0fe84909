import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import { formTitle, personOf } from '../submissions/labels.tsx';
import { PersonLink } from './person-link.tsx';
import { Task } from './task-list.tsx';

export function FormTask({ form, where }: { form: Assignment; where: string }): ReactNode {
  const { t } = useTranslation(['daily', 'submissions']);
  const { isOverdue, dueOn, unresolvedQueries, purpose } = form;
  const need = isOverdue
    ? t('submissions:overdue', { date: dueOn })
    : t('submissions:queries.unresolved', { count: unresolvedQueries });
  return (
    <Task
      title={
        <PersonLink card={form} isEnrolled={purpose === 'conduct'} tab="forms">
          {personOf(form)}
        </PersonLink>
      }
      what={[formTitle(form), need].filter(Boolean).join(' · ')}
      where={where}
    >
      <Button
        component={Link}
        href={submissionAddress(form)}
        variant="default"
        size="compact-sm"
        aria-label={t('openFormOf', { form: formTitle(form), name: personOf(form) })}
      >
        {t('openForm')}
      </Button>
    </Task>
  );
}
