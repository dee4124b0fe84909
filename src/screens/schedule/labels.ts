import type { TFunction } from 'i18next';
import type { Encounter } from '#domain/visits/encounter.ts';

type Translate = TFunction<'schedule'>;

export const visitName = ({ name }: Encounter, t: Translate): string => name ?? t('unplanned');

export const personName = (
  { participantName, subjectId }: Partial<Pick<Encounter, 'participantName' | 'subjectId'>>,
  t: Translate,
): string => participantName ?? subjectId ?? t('restricted');

export function windowText({ targetDate, earliestDate, latestDate }: Encounter, t: Translate): string | undefined {
  if (!targetDate) return undefined;
  return earliestDate === latestDate
    ? t('target', { date: targetDate })
    : t('window', { date: targetDate, earliest: earliestDate, latest: latestDate });
}

export const bookingText = ({ start, end }: Encounter): string | undefined =>
  start && end
    ? `${start.replace('T', ' ')}–${end.startsWith(start.slice(0, 10)) ? end.slice(11) : end.replace('T', ' ')}`
    : undefined;

const COLOURS = {
  unscheduled: 'gray',
  scheduled: 'blue',
  completed: 'green',
  cancelled: 'gray',
  missed: 'red',
} as const;
const WINDOW_COLOURS = { upcoming: 'blue', open: 'teal', closing: 'yellow', overdue: 'red' } as const;

export const colourOfState = ({ state }: Encounter): string => COLOURS[state];
export const colourOf = (encounter: Encounter): string => {
  if (encounter.isDeceased && encounter.state === 'scheduled') return 'gray';
  return encounter.windowStatus ? WINDOW_COLOURS[encounter.windowStatus] : colourOfState(encounter);
};
