import { Stack, Text, Title, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChartTransition } from '#machines/registry/chart.ts';
import { wordsForState, wordsForTrigger } from '#machines/registry/wording.ts';
import { groupBy } from './drawing/arrows.ts';
import { guardWords, type ChartWords } from './drawing/captions.ts';
import classes from './workflows.module.css';

interface ChoicesProps {
  words: ChartWords;
  choices: ChartTransition[];
  onTake: (transitionId: string) => void;
}

/** A button for each thing that can happen, or for each outcome of its guards. */
export function SimulationChoices({ words, choices, onTake }: ChoicesProps): ReactNode {
  const { t } = useTranslation('charts');
  const { wording, marks } = words;
  const titleOf = ({ trigger }: ChartTransition): string => {
    const text = wordsForTrigger(wording, trigger);
    if (trigger.kind === 'delay') return t('simulate.wait', { delay: text });
    if (trigger.kind === 'event') return text;
    if (trigger.kind === 'always') return marks.atOnce;
    return t('simulate.answer', { call: wording.calls?.[trigger.name]?.doing, outcome: text });
  };
  const button = (choice: ChartTransition, label: string): ReactNode => (
    <UnstyledButton key={choice.id} className={classes.choice} onClick={() => onTake(choice.id)}>
      {label} <span>→&nbsp;{wordsForState(wording, choice.target).name}</span>
    </UnstyledButton>
  );
  return (
    <Stack gap={6} className={classes.unprinted}>
      <Title order={2} size="h6">
        {t('simulate.next')}
      </Title>
      {groupBy(choices, ({ trigger }) => `${trigger.kind}:${trigger.name}`).map((rivals) => {
        const [first] = rivals;
        if (!first.guard) return button(first, titleOf(first));
        return (
          <fieldset key={first.id} className={classes.outcomes}>
            <legend>{titleOf(first)}</legend>
            {rivals.map((choice) =>
              button(
                choice,
                choice.guard ? t('simulate.if', { guard: guardWords(words, choice) }) : t('simulate.otherwise'),
              ),
            )}
            {rivals.every(({ guard }) => guard) && (
              <Text size="xs" c="dimmed">
                {t('simulate.orNothing')}
              </Text>
            )}
          </fieldset>
        );
      })}
    </Stack>
  );
}
