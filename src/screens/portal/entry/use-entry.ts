import { useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { portalEntryMachine } from '#machines/workflows/portal/portal-entry.ts';
import { enter, renewLink } from '#services/portal.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';

type BirthDate = Record<'day' | 'month' | 'year', string>;

export interface Entry {
  state: SnapshotFrom<typeof portalEntryMachine>;
  birthDate: BirthDate;
  type: (part: Partial<BirthDate>) => void;
  /** What was last submitted is no date, so it cost no try. */
  isNoDate: boolean;
  submit: () => void;
  renew: () => void;
}

export function useEntry(link: string, onEntered: () => void): Entry {
  const [birthDate, setBirthDate] = useState<BirthDate>({ day: '', month: '', year: '' });
  const [isNoDate, setIsNoDate] = useState(false);
  const dob = `${birthDate.year.trim()}-${birthDate.month}-${birthDate.day.trim().padStart(2, '0')}`;
  const [state, send] = useWorkflow(
    portalEntryMachine.provide({
      actors: {
        check: fromPromise(() => enter(link, dob).then(onEntered)),
        sendLink: fromPromise(() => renewLink(link)),
      },
    }),
  );
  return {
    state,
    birthDate,
    isNoDate,
    type: (part) => setBirthDate((typed) => ({ ...typed, ...part })),
    submit: () => {
      setIsNoDate(!isCalendarDate(dob));
      if (isCalendarDate(dob)) send({ type: 'enter' });
    },
    renew: () => send({ type: 'renew' }),
  };
}
