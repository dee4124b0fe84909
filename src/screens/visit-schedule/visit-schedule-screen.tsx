import { IconCalendarEvent, IconSearch, IconUsers } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OverviewPerson } from '#contract/visit-schedule.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAY_CONDUCT } from '#domain/visits/rights.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ListPager } from '#ui/pager.tsx';
import { GroupAssigner } from '../groups/group-assigner.tsx';
import { EncounterDetails } from '../schedule/encounter-details.tsx';
import { personName } from '../schedule/labels.ts';
import { useAccount } from '../session/use-account.ts';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { PersonCell, VisitCell } from './schedule-cells.tsx';
import { ScheduleFilters } from './schedule-filters.tsx';
import { ScheduleFrame } from './schedule-frame.tsx';
import { useVisitSchedule } from './use-visit-schedule.ts';
import classes from './visit-schedule.module.css';

function Schedule({ place, isArchived }: { place: StudySite; isArchived: boolean }): ReactNode {
  const { t } = useTranslation(['visit-schedule', 'groups']);
  const { t: words } = useTranslation('schedule');
  const schedule = useVisitSchedule(place);
  const { overview, query, change } = schedule;
  const [selected, select] = useState<string[]>([]);
  const [opened, open] = useState<Encounter>();
  const { visits = [], groups = [], people } = overview.data ?? {};
  const mayAssign = useAccount().may(MAY_CONDUCT, place) && groups.length > 0 && !isArchived;
  const shown = people?.content
    .flatMap(({ encounters }) => encounters)
    .find(({ encounterId }) => encounterId === opened?.encounterId);
  // A visit that no longer meets the filters has left the list, and its dialog goes with it.
  if (opened && !shown) open(undefined);

  const columns: Column<OverviewPerson, 'subjectId' | 'name'>[] = [
    {
      title: t('participant'),
      width: 200,
      sortsBy: 'name',
      cell: (person) => <PersonCell person={person} studyId={place.studyId} />,
    },
    ...visits
      .filter(({ visitId }) => !query.visitId || visitId === query.visitId)
      .map(({ visitId, name }) => ({
        title: name,
        width: 132,
        cell: ({ encounters }: OverviewPerson) => {
          const encounter = encounters.find((one) => one.visitId === visitId);
          return encounter && <VisitCell encounter={encounter} onOpen={() => open(encounter)} />;
        },
      })),
  ];

  function content(): ReactNode {
    if (overview.error) return <LoadFailed error={overview.error} onRetry={overview.refetch} />;
    if (people?.totalElements === 0)
      return schedule.clear ? (
        <EmptyState icon={IconSearch} title={t('noMatch')} />
      ) : (
        <EmptyState icon={IconUsers} title={t('nobody')} description={t('nobodyHint')} />
      );
    return (
      <>
        {people && visits.length === 0 && (
          <EmptyState icon={IconCalendarEvent} title={t('noVisits')} description={t('noVisitsHint')} />
        )}
        <div className={classes.grid} data-selectable={mayAssign || undefined}>
          <DataTable
            label={t('views.schedule')}
            columns={columns}
            rows={people?.content}
            idOf={({ participantId }) => participantId}
            skeletonRows={10}
            isRefreshing={overview.isPlaceholderData}
            sort={query.sort}
            onSort={(sort) => change({ sort: query.sort === 'name,desc' ? '' : sort })}
            selection={
              mayAssign ? { ids: selected, onChange: select, nameOf: (person) => personName(person, words) } : undefined
            }
          />
        </div>
        {people && <ListPager query={query} total={people.totalElements} onChange={change} />}
      </>
    );
  }
  return (
    <>
      <ScheduleFilters schedule={schedule} />
      {content()}
      {selected.length > 0 && (
        <div className={classes.selection}>
          <GroupAssigner studyId={place.studyId} groups={groups} participantIds={selected} onClear={() => select([])} />
        </div>
      )}
      {shown && (
        <StackedModal title={personName(shown, words)} size={520} onClose={() => open(undefined)}>
          <Suspense>
            <EncounterDetails encounter={shown} />
          </Suspense>
        </StackedModal>
      )}
    </>
  );
}

export default function VisitScheduleScreen(): ReactNode {
  return (
    <ScheduleFrame view="schedule">
      {(place, { archived }) => <Schedule place={place} isArchived={archived} />}
    </ScheduleFrame>
  );
}
