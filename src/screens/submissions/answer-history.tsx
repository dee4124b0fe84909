import { Modal, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question } from '#domain/forms/definition.ts';
import { titleOf } from '#domain/forms/elements.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { describeAnswer } from './describe-answer.ts';
import { Byline } from './labels.tsx';
import classes from './submissions.module.css';
import { useAnswerChanges } from './use-submission.ts';

interface AnswerChangeLineProps {
  question: Question | undefined;
  before: unknown;
  after: unknown;
}

export function AnswerChangeLine({ question, before, after }: AnswerChangeLineProps): ReactNode {
  const { t } = useTranslation('submissions');
  const [from, to] = [before, after].map((value) => describeAnswer(question, value));
  return (
    <span className={classes.words}>
      {from && `${from} → `}
      <b>{to || t('cleared')}</b>
    </span>
  );
}

interface AnswerHistoryProps {
  submissionId: string;
  questions: Map<string, Question>;
  /** Without one, every answer's history. */
  name?: string;
  onClose: () => void;
}

export function AnswerHistory({ submissionId, questions, name, onClose }: AnswerHistoryProps): ReactNode {
  const { t, i18n } = useTranslation('submissions');
  useFocusReturn();
  const { changes, paging } = useAnswerChanges(submissionId, name);
  const { data, error } = changes;
  const title = (of: string): string => titleOf(questions.get(of) ?? { name: of }, i18n.language);
  return (
    <Modal
      opened
      onClose={onClose}
      title={name ? t('history.of', { title: title(name) }) : t('history.all')}
      size={600}
      zIndex={250}
    >
      {!data && (error ? <LoadFailed error={error} onRetry={changes.refetch} /> : <Skeleton h={120} />)}
      {data?.totalElements === 0 && <Text c="dimmed">{t('history.empty')}</Text>}
      {data && (
        <Stack gap="xs">
          <ol className={classes.rows}>
            {data.content.map((change, index) => (
              <li key={index}>
                <Text>
                  {!name && `${title(change.name)}: `}
                  <AnswerChangeLine question={questions.get(change.name)} {...change} />
                </Text>
                {change.reason && <Text className={classes.words}>{t('because', { reason: change.reason })}</Text>}
                <Text size="xs" c="dimmed">
                  <Byline {...change} />
                </Text>
              </li>
            ))}
          </ol>
          {data.totalElements > paging.size && <Pager {...paging} total={data.totalElements} />}
        </Stack>
      )}
    </Modal>
  );
}
