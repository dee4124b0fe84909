import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { elementsOf, isQuestion, isRepeated, titleOf } from '#domain/forms/elements.ts';
import { describeAnswer } from './describe-answer.ts';
import classes from './submissions.module.css';
import { useSurvey } from './use-submission.ts';

/** The pre-screening answers that the form asks to have shown with the candidate's details. */
export default function IntakeAnswers({ card }: { card: Card }): ReactNode {
  const { t, i18n } = useTranslation('submissions');
  const { form, submission } = useSurvey(card).data ?? {};
  if (!form || !submission) return null;
  const shown = elementsOf(form.json).flatMap((placed) => {
    const { element, parents } = placed;
    if (!isQuestion(element) || isRepeated(placed)) return [];
    const isWanted = element.showOnIntake || parents.some((parent) => parent.type === 'panel' && parent.isIntakeForm);
    const answer = isWanted && describeAnswer(element, submission.answers[element.name]);
    return answer ? [{ element, answer }] : [];
  });
  if (shown.length === 0) return null;
  return (
    <section aria-label={t('intake')}>
      <Text component="h3" fw={650} mt="md">
        {t('intake')}
      </Text>
      {shown.map(({ element, answer }) => (
        <Text key={element.name} mt={4} className={classes.words}>
          <Text span c="dimmed">
            {titleOf(element, i18n.language)}
          </Text>{' '}
          {answer}
        </Text>
      ))}
    </section>
  );
}
