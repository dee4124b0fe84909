import { Group, NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { hasPeriod, hasPopulation, needsStudy, POPULATIONS, ruleFor } from '#domain/reports/report.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { useAccount } from '../session/use-account.ts';
import type { ReportView } from './use-report.ts';

/** Only a whole date, or none, changes the report. */
function Bound({ name, view }: { name: 'from' | 'to'; view: ReportView }): ReactNode {
  const { t } = useTranslation('reports');
  const [typed, setTyped] = useState(view.filters[name] ?? '');
  const isUsable = (text: string): boolean => text === '' || isCalendarDate(text);
  return (
    <DateField
      w={150}
      label={t(view.report === 'enrolment' || name === 'to' ? `filters.${name}` : 'filters.addedFrom')}
      value={typed}
      error={typed.length >= 10 && !isUsable(typed) && describeFailure({ code: 'DateInvalid' })}
      onChange={(text) => {
        setTyped(text);
        if (isUsable(text)) view.change({ [name]: text });
      }}
    />
  );
}

export function ReportFilters({ view }: { view: ReportView }): ReactNode {
  const { t } = useTranslation(['reports', 'common']);
  const { may } = useAccount();
  const { report, studies = [], change } = view;
  const { studyId = '', siteId = '', population = 'candidates' } = view.filters;
  const sites = studies
    .filter((study) => !studyId || study.studyId === studyId)
    .flatMap(({ siteDetailsList }) => siteDetailsList);
  // An address may name a place that is not offered, which must not read as another.
  const options = (value: string, unknown: string, names: [string, string][]): { value: string; label: string }[] =>
    [...new Map([...names, ...(names.some(([id]) => id === value) ? [] : [[value, unknown] as const])])].map(
      ([id, label]) => ({ value: id, label }),
    );
  const studyNames = studies.map((study): [string, string] => [study.studyId, study.trialName]);
  return (
    <Group gap="xs" align="flex-start" data-not-printed>
      <NativeSelect
        maw={260}
        label={t('common:study')}
        data={options(studyId, '—', needsStudy(report) ? studyNames : [['', t('filters.allStudies')], ...studyNames])}
        value={studyId}
        onChange={({ target }) =>
          change({ studyId: target.value, siteId: '', ...(population === 'database' && { population: '' }) })
        }
      />
      <NativeSelect
        maw={220}
        label={t('common:site')}
        data={options(siteId, '—', [
          ['', t('filters.allSites')],
          ...sites.map(({ siteUuid, siteName }): [string, string] => [siteUuid, siteName]),
        ])}
        value={siteId}
        onChange={({ target }) => change({ siteId: target.value })}
      />
      {hasPopulation(report) && (
        <NativeSelect
          label={t('filters.population')}
          data={POPULATIONS.filter((one) => one !== 'database' || may(ruleFor(report, 'organisation'))).map(
            (value) => ({ value, label: t(`populations.${value}`) }),
          )}
          value={population}
          onChange={({ target: { value } }) =>
            change({ population: value, ...(value === 'database' && { studyId: '' }) })
          }
        />
      )}
      {hasPeriod(report) && (['from', 'to'] as const).map((name) => <Bound key={name} name={name} view={view} />)}
    </Group>
  );
}
