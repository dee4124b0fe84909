import * as z from 'zod';
import { addDays } from '../platform/calendar-date.ts';

export const RATE_DAYS = 90;
/** So that a first day's enrolments are not taken for the daily rate. */
export const MIN_RATE_DAYS = 14;
export const MAX_PROJECTED_YEARS = 20;

export const projectionSchema = z.object({
  outcome: z.enum(['projected', 'reached', 'noGoal', 'noRate', 'tooFar']),
  today: z.string(),
  /** These are of the whole study, since the goal is. */
  goal: z.number().nullable(),
  enrolled: z.number(),
  /** The rate is `recent` enrolments in `days` days. */
  recent: z.number(),
  days: z.number(),
  date: z.string().nullable(),
  /** False if the tables leave out some of the study's sites. */
  showsAllSites: z.boolean(),
});
export type Projection = z.infer<typeof projectionSchema>;

interface Progress extends Pick<Projection, 'today' | 'goal' | 'enrolled' | 'recent'> {
  /** From the first enrolment to today, both included. */
  daysEnrolling: number | null;
}

/** A straight line at the recent rate. */
export function project({ daysEnrolling, ...progress }: Progress): Omit<Projection, 'showsAllSites'> {
  const { today, goal, enrolled, recent } = progress;
  const days = Math.min(RATE_DAYS, Math.max(MIN_RATE_DAYS, daysEnrolling ?? RATE_DAYS));
  const without = (outcome: Projection['outcome']): ReturnType<typeof project> => ({
    ...progress,
    days,
    outcome,
    date: null,
  });
  if (!goal) return without('noGoal');
  if (enrolled >= goal) return without('reached');
  if (recent === 0) return without('noRate');
  const daysLeft = Math.ceil(((goal - enrolled) * days) / recent);
  return daysLeft > MAX_PROJECTED_YEARS * 365
    ? without('tooFar')
    : { ...without('projected'), date: addDays(today, daysLeft) };
}
