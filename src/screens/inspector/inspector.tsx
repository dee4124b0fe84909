import { Button, Group, Skeleton } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActorChart } from './actor-chart.tsx';
import { EventTimeline } from './event-timeline.tsx';
import classes from './inspector.module.css';
import { useInspection } from './use-inspection.ts';
import { useWording } from './use-wording.ts';

/** The chart follows the workflow that moved last, until one is pinned by a click. */
export function Inspector(): ReactNode {
  const { t } = useTranslation('inspector');
  const { actors, timeline, followed, isInThisTab, clearTimeline } = useInspection();
  const wordsFor = useWording();
  const [pinned, setPinned] = useState<string>();
  const shown = [pinned, followed].map((id) => actors.find(({ actor }) => actor === id)).find(Boolean) ?? actors[0];
  const entry = shown && wordsFor(shown).entry;
  return (
    <div className={classes.inspector}>
      <div className={classes.layout}>
        <Group component="section" aria-label={t('actors')} gap={6} className={classes.actors}>
          {actors.map((sighting) => {
            const { actor, isRunning } = sighting;
            const notes = [
              !isRunning && t('ended'),
              !isInThisTab(actor) && t('otherTab'),
              actor === pinned && t('pinned'),
            ].filter(Boolean);
            return (
              <Button
                key={actor}
                size="compact-sm"
                fz="xs"
                fw={500}
                variant={sighting === shown ? 'light' : 'default'}
                c={isRunning ? undefined : 'dimmed'}
                aria-pressed={actor === pinned}
                onClick={() => setPinned(actor === pinned ? undefined : actor)}
              >
                {[t('actor', { ...wordsFor(sighting) }), ...notes].join(' · ')}
              </Button>
            );
          })}
        </Group>
        <div className={classes.chart}>
          <Suspense fallback={<Skeleton h="100%" />}>
            {shown && entry && <ActorChart key={entry.id} entry={entry} state={shown.state} />}
          </Suspense>
        </div>
        <EventTimeline entries={timeline} onClear={clearTimeline} />
      </div>
    </div>
  );
}
