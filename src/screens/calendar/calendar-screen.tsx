import { Button, Skeleton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFlask, IconLock, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useParams } from 'wouter';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAY_BOOK, MAY_SEE_CALENDAR } from '#domain/visits/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { StudySitePicker } from '../boards/study-site-picker.tsx';
import { useStudySite, type StudySiteChoice } from '../boards/use-study-site.ts';
import { useSiteCalendar, type Slot } from '../schedule/use-booking.ts';
import { useAccount } from '../session/use-account.ts';
import { WaitingRequests } from '../visit-requests/waiting-requests.tsx';
import { FeedDialog } from './feed-dialog.tsx';
import { NewEncounter } from './new-encounter.tsx';
import { SiteCalendar } from './site-calendar.tsx';

function PlaceCalendar({ place, choice }: { place: StudySite; choice: StudySiteChoice }): ReactNode {
  const { t } = useTranslation(['calendar', 'schedule']);
  const { data: site, error, refetch } = useSiteCalendar(place);
  const [adding, setAdding] = useState<{ slot?: Slot }>();
  const [showsFeed, feed] = useDisclosure();
  const isArchived = choice.studies.some(({ studyId, archived }) => studyId === place.studyId && archived);
  const mayBook = useAccount().may(MAY_BOOK, place) && !isArchived;
  const actions = (
    <>
      <Button variant="default" onClick={feed.open}>
        {t('feed.open')}
      </Button>
      {mayBook && (
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setAdding({})}>
          {t('add')}
        </Button>
      )}
    </>
  );
  return (
    <Page title={t('title')} context={<StudySitePicker {...choice} />} actions={actions}>
      <WaitingRequests place={place} isReadOnly={isArchived} />
      {site && <SiteCalendar place={place} {...site} onAdd={mayBook ? (slot) => setAdding({ slot }) : undefined} />}
      {!site && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={520} />)}
      {adding && <NewEncounter place={place} slot={adding.slot} onClose={() => setAdding(undefined)} />}
      {site && showsFeed && <FeedDialog place={place} hasFeed={site.feedCreatedAt !== null} onClose={feed.close} />}
    </Page>
  );
}

function ChosenCalendar(): ReactNode {
  const { t } = useTranslation(['calendar', 'boards']);
  const choice = useStudySite(MAY_SEE_CALENDAR);
  const { query, studies, place } = choice;
  if (place) return <PlaceCalendar key={place.studyId + place.siteId} place={place} choice={choice} />;
  function content(): ReactNode {
    if (query.isPending) return <Skeleton h={520} />;
    if (query.isError) return <LoadFailed error={query.error} onRetry={query.refetch} />;
    if (studies.length > 0)
      return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
    return (
      <EmptyState icon={IconFlask} title={t('boards:empty.noStudies')} description={t('boards:empty.noStudiesHint')} />
    );
  }
  return (
    <Page title={t('title')} context={studies.length > 0 && <StudySitePicker {...choice} />}>
      {content()}
    </Page>
  );
}

export default function CalendarScreen(): ReactNode {
  const { studyId, siteId } = useParams<Partial<StudySite>>();
  return studyId && siteId ? (
    <Redirect replace to={`/study-scheduler?${new URLSearchParams({ studyId, siteId })}`} />
  ) : (
    <ChosenCalendar />
  );
}
