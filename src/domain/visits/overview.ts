import { atStudySite } from '../access/permissions.ts';
import type { Encounter } from './encounter.ts';
import { WINDOW_STATUSES } from './windows.ts';

export const MAY_SEE_VISIT_SCHEDULE = atStudySite('VISIT_SCHEDULE:VIEW');
export const MAX_OVERVIEW_PAGE_SIZE = 100;
export const MAX_OVERVIEW_EXPORT_ROWS = 100_000;
export const PRESENCES = ['onStudy', 'left'] as const;

/** A visit's status, with Scheduled told apart by its window. */
export const STANDINGS = [
  ...WINDOW_STATUSES,
  'completed',
  'missed',
  'cancelled',
  'unscheduled',
  'notExpected',
] as const;
export type Standing = (typeof STANDINGS)[number];

export const standingOf = ({ state, windowStatus, isDeceased }: Encounter): Standing =>
  state === 'scheduled' ? (windowStatus ?? (isDeceased ? 'notExpected' : 'upcoming')) : state;
