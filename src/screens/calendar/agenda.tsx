import { Stack, Title } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Encounter } from '#domain/visits/encounter.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { EncounterDetails } from '../schedule/encounter-details.tsx';
import classes from './calendar.module.css';
import { PersonLink } from './person-link.tsx';

export function Agenda({ encounters }: { encounters: Encounter[] }): ReactNode {
  const { t, i18n } = useTranslation('calendar');
  const format = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'full', timeZone: 'UTC' });
  if (encounters.length === 0)
    return <EmptyState icon={IconCalendar} title={t('empty')} description={t('emptyHint')} />;
  return (
    <Stack gap="sm" maw={860}>
      {[...new Set(encounters.flatMap(({ dueDate }) => dueDate ?? []))].map((date) => (
        <section key={date}>
          <Title order={3} fz="sm" mb={6}>
            {format.format(new Date(date))}
          </Title>
          <ul className={classes.agenda}>
            {encounters
              .filter(({ dueDate }) => dueDate === date)
              .map((encounter) => (
                <li key={encounter.encounterId}>
                  <PersonLink encounter={encounter} />
                  <EncounterDetails encounter={encounter} />
                </li>
              ))}
          </ul>
        </section>
      ))}
    </Stack>
  );
}
