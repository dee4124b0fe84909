import { Stack } from '@mantine/core';
import {
  IconAlertTriangle,
  IconCalendarEvent,
  IconClipboardText,
  IconHourglassLow,
  IconMessageQuestion,
  IconPhone,
  IconUserPlus,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { DailyActivities } from '#contract/daily-activities.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Card } from '#domain/boards/card.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { CallTask } from './call-task.tsx';
import classes from './daily.module.css';
import { FormTask } from './form-task.tsx';
import { TaskList } from './task-list.tsx';
import { VisitTask } from './visit-task.tsx';

export function DayLists({ day, onCall }: { day: DailyActivities; onCall: (card: Card) => void }): ReactNode {
  const { places } = day;
  const hasOtherSites = places.some(({ siteId }) => siteId !== places[0]?.siteId);
  function whereIs({ studyId, siteId }: StudySite): string {
    const place = places.find((one) => one.studyId === studyId && one.siteId === siteId);
    return [places.length > 1 && place?.studyName, hasOtherSites && place?.siteName].filter(Boolean).join(', ');
  }
  const visit = (row: Encounter): ReactNode => <VisitTask key={row.encounterId} encounter={row} where={whereIs(row)} />;
  const form = (row: Assignment): ReactNode => <FormTask key={row.submissionId} form={row} where={whereIs(row)} />;
  const call = (row: Card): ReactNode => (
    <CallTask key={row.cardId} card={row} where={whereIs(row)} onCall={() => onCall(row)} />
  );
  return (
    <div className={classes.columns}>
      {day.todaysVisits && (
        <Stack>
          <TaskList name="todaysVisits" icon={IconCalendarEvent} colour="blue" list={day.todaysVisits}>
            {visit}
          </TaskList>
          <TaskList name="closingWindows" icon={IconHourglassLow} colour="yellow" list={day.closingWindows}>
            {visit}
          </TaskList>
          <TaskList name="overdueVisits" icon={IconAlertTriangle} colour="red" list={day.overdueVisits}>
            {visit}
          </TaskList>
        </Stack>
      )}
      <Stack>
        <TaskList name="callBacks" icon={IconPhone} colour="blue" list={day.callBacks}>
          {call}
        </TaskList>
        <TaskList name="newReferrals" icon={IconUserPlus} colour="blue" list={day.newReferrals}>
          {call}
        </TaskList>
        <TaskList name="overdueForms" icon={IconClipboardText} colour="red" list={day.overdueForms}>
          {form}
        </TaskList>
        <TaskList name="openQueries" icon={IconMessageQuestion} colour="red" list={day.openQueries}>
          {form}
        </TaskList>
      </Stack>
    </div>
  );
}
