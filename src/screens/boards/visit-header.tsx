import type { ReactNode } from 'react';
import type { Encounter } from '#domain/visits/encounter.ts';
import { EncounterBadge } from '../schedule/encounter-badge.tsx';
import { VisitStatusMenu } from '../schedule/visit-status-menu.tsx';
import classes from './candidate-card.module.css';

/** The visit that a conduct card is at, with its status. */
export function VisitHeader({ visit }: { visit: Encounter }): ReactNode {
  return (
    <div className={classes.visit}>
      <div className={classes.visitName}>
        <b>{visit.name}</b> <time className={`${classes.quiet} ${classes.unbroken}`}>{visit.dueDate}</time>
      </div>
      <VisitStatusMenu encounter={visit} />
      <EncounterBadge encounter={visit} />
    </div>
  );
}
