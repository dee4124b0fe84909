import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Submission } from '#domain/submissions/submission.ts';
import { SignatureLine } from '../signatures/signature-line.tsx';
import type { FormModel } from '../survey/form-model.ts';
import { Byline } from './labels.tsx';
import { QueryBadge, QueryThread } from './query-thread.tsx';
import classes from './submissions.module.css';
import type { SubmissionActs } from './use-submission-acts.ts';

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" aria-label={title} gap={6}>
      <Title order={2} fz="sm" fw={650}>
        {title}
      </Title>
      {children}
    </Stack>
  );
}

interface SubmissionRecordProps {
  submission: Submission;
  form: FormModel;
  acts: SubmissionActs;
  titleOf: (name: string) => string;
  onHistory: () => void;
}

/** What has happened to a form: its queries, signatures and steps. */
export function SubmissionRecord({
  submission: { queries, signatures, steps, hasAnswers },
  form,
  acts,
  titleOf,
  onHistory,
}: SubmissionRecordProps): ReactNode {
  const { t } = useTranslation('submissions');
  return (
    <>
      {queries.length > 0 && (
        <Part title={t('queries.title')}>
          {queries.map((query) => {
            const { queryId, name, state } = query;
            const model = name ? form.getQuestionByName(name) : null;
            // A query has no place in the form if it is about all of it, or about a question that is now hidden.
            if (!name || !model?.isVisibleInSurvey) {
              const title = name ? titleOf(name) : t('queries.wholeForm');
              return (
                <div key={queryId}>
                  <Text>{title}</Text>
                  <QueryThread query={query} title={title} acts={acts} />
                </div>
              );
            }
            return (
              <Group key={queryId} justify="space-between" gap="xs" wrap="nowrap" mih={24}>
                <Anchor
                  component="button"
                  type="button"
                  size="sm"
                  ta="left"
                  truncate
                  onClick={() => model.focus(false, true)}
                >
                  {titleOf(name)}
                </Anchor>
                <QueryBadge state={state} />
              </Group>
            );
          })}
        </Part>
      )}
      {signatures.length > 0 && (
        <Part title={t('sign.list')}>
          {signatures.map((signature) => (
            <SignatureLine
              key={signature.signerId + signature.signedAt}
              {...signature}
              isSuperseded={signature.supersededAt !== null}
            />
          ))}
        </Part>
      )}
      <Part title={t('history.title')}>
        {steps.map(({ state, reason, ...done }, index) => (
          <div key={index}>
            <Text>
              {steps[index - 1]?.state === 'completed'
                ? t('steps.unlocked')
                : steps[index - 1]?.state === 'issue'
                  ? t('steps.resolved')
                  : t(`steps.${state}`)}
            </Text>
            {reason && <Text className={classes.words}>{t('because', { reason })}</Text>}
            <Text size="xs" c="dimmed">
              <Byline {...done} />
            </Text>
          </div>
        ))}
        {hasAnswers && (
          <Anchor component="button" type="button" size="sm" ta="left" mih={24} onClick={onHistory} data-not-printed>
            {t('history.all')}
          </Anchor>
        )}
      </Part>
    </>
  );
}
