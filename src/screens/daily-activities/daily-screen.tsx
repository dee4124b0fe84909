import { Badge, Button, NativeSelect, Skeleton, Text } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { lazyOverlay } from '../shell/lazy-overlay.ts';
import classes from './daily.module.css';
import { DayLists } from './day-lists.tsx';
import { useDailyActivities } from './use-daily-activities.ts';

const ContactDialog = lazyOverlay(() => import('../contacts/contact-dialog.tsx'));

interface FilterProps {
  label: string;
  all: string;
  /** Ids and names, with repeats. */
  choices: (readonly [string, string])[];
  value: string | undefined;
  onChange: (value: string) => void;
}

function Filter({ label, all, choices, value = '', onChange }: FilterProps): ReactNode {
  const names = new Map(choices);
  if (names.size < 2 && !value) return null;
  return (
    <NativeSelect
      aria-label={label}
      maw={220}
      data={[{ value: '', label: all }, ...[...names].map(([id, name]) => ({ value: id, label: name }))]}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export default function DailyScreen(): ReactNode {
  const { t, i18n } = useTranslation(['daily', 'boards', 'schedule', 'submissions']);
  const { filters, filter, activities, isPaused, refresh } = useDailyActivities();
  const [calling, setCalling] = useState<Card>();
  const { data: day, error } = activities;
  const places = day?.places ?? [];
  const ofStudy = places.filter(({ studyId }) => studyId === (filters.studyId ?? studyId));
  const chosen = ofStudy.filter(({ siteId }) => siteId === (filters.siteId ?? siteId));
  const dates = [...new Set(chosen.map(({ today }) => today))].toSorted().map((date) =>
    new Date(date).toLocaleDateString(i18n.language, {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    }),
  );

  function content(): ReactNode {
    if (!day)
      return (
        !error && (
          <div className={classes.columns} aria-busy>
            <Skeleton h={360} />
            <Skeleton h={360} />
          </div>
        )
      );
    if (day.todaysVisits ?? day.overdueForms ?? day.callBacks) return <DayLists day={day} onCall={setCalling} />;
    return (
      <EmptyState icon={IconFlask} title={t('noPlaces')} description={t('noPlacesHint')}>
        {chosen.length < places.length && (
          <Button variant="default" onClick={() => filter({ studyId: '', siteId: '' })}>
            {t('allStudies')}
          </Button>
        )}
      </EmptyState>
    );
  }

  return (
    <Page
      title={t('title')}
      context={
        <>
          <Text c="dimmed">{dates.join(' / ')}</Text>
          {isPaused && (
            <Badge color="yellow" component="output">
              {t('paused')}
            </Badge>
          )}
        </>
      }
      actions={
        <>
          <Filter
            label={t('study')}
            all={t('allStudies')}
            choices={places.map(({ studyId, studyName }) => [studyId, studyName])}
            value={filters.studyId}
            onChange={(studyId) => filter({ studyId, siteId: '' })}
          />
          <Filter
            label={t('site')}
            all={t('allSites')}
            choices={ofStudy.map(({ siteId, siteName }) => [siteId, siteName])}
            value={filters.siteId}
            onChange={(siteId) => filter({ siteId })}
          />
        </>
      }
    >
      {/* Above the lists, because a failed reread must not close a dialog that someone is typing in. */}
      {error && <LoadFailed error={error} onRetry={activities.refetch} />}
      {content()}
      <Suspense>
        {calling && (
          <ContactDialog
            card={calling}
            onClose={() => {
              setCalling(undefined);
              refresh();
            }}
          />
        )}
      </Suspense>
    </Page>
  );
}
