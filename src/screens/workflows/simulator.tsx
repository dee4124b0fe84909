import { Button, Group, Text, Title } from '@mantine/core';
import { IconArrowBackUp, IconRefresh } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#machines/registry/entry.ts';
import { wordsForState } from '#machines/registry/wording.ts';
import { ChartView } from './chart-view.tsx';
import { describeTransition } from './drawing/captions.ts';
import { SimulationChoices } from './simulation-choices.tsx';
import { useChart } from './use-chart.ts';
import { useSimulation } from './use-simulation.ts';
import classes from './workflows.module.css';

export function Simulator({ entry }: { entry: Entry }): ReactNode {
  const { t } = useTranslation('charts');
  const words = useChart(entry);
  const { activeState, choices, steps, hasEnded, take, stepBack, restart } = useSimulation(words.chart);
  const { name, description } = wordsForState(words.wording, activeState);
  const now = useRef<HTMLOutputElement>(null);
  // The pressed button may go away or be disabled, and the keyboard's place with it.
  const keepFocus = (): void => now.current?.focus({ preventScroll: true });
  return (
    <div className={classes.simulator}>
      <ChartView
        entry={entry}
        activeState={activeState}
        highlighted={choices.map(({ id }) => id)}
        onTransitionClick={take}
      />
      <div className={classes.panel}>
        <Group gap={6} grow className={classes.unprinted}>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconArrowBackUp size={14} aria-hidden />}
            disabled={!stepBack}
            onClick={() => {
              stepBack?.();
              if (steps.length === 1) keepFocus();
            }}
          >
            {t('simulate.stepBack')}
          </Button>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconRefresh size={14} aria-hidden />}
            disabled={!restart}
            onClick={() => {
              restart?.();
              keepFocus();
            }}
          >
            {t('simulate.restart')}
          </Button>
        </Group>
        <output ref={now} tabIndex={-1} className={classes.now} aria-label={t('simulate.now')}>
          <strong>{name}</strong> {description} {hasEnded && <strong>{t('simulate.ended')}</strong>}
        </output>
        {!hasEnded && (
          <SimulationChoices
            words={words}
            choices={choices}
            onTake={(id) => {
              take(id);
              keepFocus();
            }}
          />
        )}
        {steps.length > 0 && (
          <div>
            <Title order={2} size="h6">
              {t('simulate.trail')}
            </Title>
            <ol className={classes.trail} aria-label={t('simulate.trail')}>
              {steps.map((step, index) => (
                <li key={index}>
                  {describeTransition(words, step)} → <strong>{wordsForState(words.wording, step.target).name}</strong>
                </li>
              ))}
            </ol>
          </div>
        )}
        <Text size="xs" c="dimmed">
          {t('simulate.note')}
        </Text>
      </div>
    </div>
  );
}
