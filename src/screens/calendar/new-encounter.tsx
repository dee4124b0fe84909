import { NavLink, Skeleton, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { BookingDialog } from '../schedule/booking-dialog.tsx';
import { visitName, windowText } from '../schedule/labels.ts';
import type { BookingTarget, Slot } from '../schedule/use-booking.ts';
import { useSchedule } from '../schedule/use-schedule.ts';
import { useVisitActs } from '../schedule/use-visit-dialogs.ts';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { useBookablePeople } from './use-calendar.ts';

function People({ place, onChoose }: { place: StudySite; onChoose: (participantId: string) => void }): ReactNode {
  const { t } = useTranslation('calendar');
  const [search, setSearch] = useState('');
  const { data: people, error, refetch } = useBookablePeople(place, search);
  return (
    <Stack gap={0}>
      <TextInput
        label={t('who')}
        placeholder={t('whoHint')}
        mb="xs"
        data-autofocus
        maxLength={MAX_SEARCH_LENGTH}
        leftSection={<IconSearch size={16} aria-hidden />}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {error ? <LoadFailed error={error} onRetry={refetch} /> : !people && <Skeleton h={200} />}
      {people?.length === 0 && <Text size="sm">{t('nobodyFound')}</Text>}
      {people?.map(({ participantId, name, subjectId }) => (
        <NavLink
          key={participantId}
          component="button"
          label={name}
          rightSection={
            <Text size="xs" c="dimmed">
              {subjectId}
            </Text>
          }
          onClick={() => onChoose(participantId)}
        />
      ))}
    </Stack>
  );
}

function Visits({
  person,
  onChoose,
}: {
  person: StudySite & { participantId: string };
  onChoose: (target: BookingTarget) => void;
}): ReactNode {
  const { t } = useTranslation('schedule');
  const { data: schedule, error, refetch } = useSchedule(person);
  const actsOn = useVisitActs();
  if (!schedule) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={200} />;
  const { participantName, today, encounters } = schedule;
  return (
    <Stack gap={0}>
      <Text size="sm" fw={600} mb="xs">
        {participantName}
      </Text>
      {encounters
        .filter(
          (encounter) =>
            encounter.visitId && actsOn(encounter).mayBook && (!encounter.start || encounter.state === 'missed'),
        )
        .map((encounter) => (
          <NavLink
            key={encounter.encounterId}
            component="button"
            label={visitName(encounter, t)}
            description={windowText(encounter, t)}
            onClick={() => onChoose(encounter)}
          />
        ))}
      <NavLink
        component="button"
        label={t('unplanned')}
        leftSection={<IconPlus size={16} aria-hidden />}
        onClick={() => onChoose({ ...person, participantName, today })}
      />
    </Stack>
  );
}

/** Asks whom, then which visit, then when. */
export function NewEncounter({
  place,
  slot,
  onClose,
}: {
  place: StudySite;
  slot?: Slot;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('calendar');
  const [participantId, setParticipantId] = useState<string>();
  const [target, setTarget] = useState<BookingTarget>();
  if (target) return <BookingDialog encounter={target} slot={slot} onClose={onClose} />;
  return (
    <StackedModal title={t('add')} size={480} onClose={onClose}>
      {participantId ? (
        <Visits person={{ ...place, participantId }} onChoose={setTarget} />
      ) : (
        <People place={place} onChoose={setParticipantId} />
      )}
    </StackedModal>
  );
}
