import { Alert, Stack, Text, Title } from '@mantine/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Coursework } from '#contract/learning.ts';
import { useToday } from '../shared/use-today.ts';
import { FormModel } from '../survey/form-model.ts';
import { FormView } from '../survey/form-view.tsx';
import { FinishFooter } from './finish-footer.tsx';
import { useFinishing } from './use-learning.ts';

interface QuizProps {
  assignmentId: string;
  work: Coursework;
  quiz: NonNullable<Coursework['quiz']>;
  isReady: boolean;
}

export default function Quiz({ assignmentId, work, quiz, isReady }: QuizProps): ReactNode {
  const { t } = useTranslation('learning');
  const today = useToday();
  const [model] = useState(() => new FormModel(quiz.json, {}, { today, priorAnswers: {} }));
  const edit = useFinishing(assignmentId, quiz.formVersionId, () =>
    model.showFaults() ? [] : [{ field: 'answers', code: 'AnswerRequired' }],
  );
  const keep = useEffectEvent(() => edit.form.setFieldValue('answers', model.settledAnswers()));
  const restore = useEffectEvent(() => model.replaceAnswers(edit.form.getValues().answers));
  useEffect(() => {
    restore();
    return model.onAnswered(() => keep());
  }, [model]);
  const save = (): void => {
    edit.form.setFieldValue('answers', model.readAnswers());
    edit.save();
  };
  const [latest] = work.attempts;
  return (
    <Stack gap="sm">
      <div>
        <Title order={2} size="h5">
          {t('quiz.title')}
        </Title>
        <Text size="sm" c="dimmed">
          {t('quiz.hint', { passMark: work.passMark })}
        </Text>
      </div>
      <FormView form={model} />
      {latest && (
        <Alert color="orange" role="alert">
          {t('quiz.failed', { score: latest.score, passMark: work.passMark, number: work.attempts.length })}
        </Alert>
      )}
      <FinishFooter edit={{ ...edit, save }} label={t('quiz.submit')} isReady={isReady} />
    </Stack>
  );
}
