import { Group, Text, Title } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { inAnyRole, inStudy } from '#domain/access/permissions.ts';
import { dashboardAddress } from '#domain/dashboards/addresses.ts';
import { useAccount } from '../../session/use-account.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import { useMyStudies } from '../../shared/use-my-studies.ts';
import type { WidgetProps } from '../use-dashboard.ts';
import classes from './widgets.module.css';

const MAX_STUDIES = 6;

export function WelcomeWidget({ studyId }: WidgetProps): ReactNode {
  const { t } = useTranslation(['dashboards', 'shell']);
  const { fullName, timeZone, may } = useAccount();
  const organisation = useOrganisation();
  const studies = useMyStudies();
  const [now] = useState(() => new Date());
  const study = studies.find((one) => one.studyId === studyId);
  const ofStudy = [
    { need: 'SCREENING:VIEW', label: t('shell:menu.recruitment'), href: `/recruitment?studyId=${studyId}` },
    { need: 'STUDY_CONDUCT:VIEW', label: t('shell:menu.conduct'), href: `/study-conduct?studyId=${studyId}` },
    { need: 'VISIT_SCHEDULE:VIEW', label: t('shell:menu.visitSchedule'), href: `/study/${studyId}/visit-schedule` },
  ] as const;
  const shortcuts = [
    ...(may(inAnyRole('DAILY_ACTIVITIES:VIEW'))
      ? [{ label: t('shell:menu.dailyActivities'), href: '/daily-activities' }]
      : []),
    ...(studyId
      ? ofStudy.filter(({ need }) => study && may(inStudy(need), { studyId }))
      : studies
          .filter(({ archived }) => !archived)
          .slice(0, MAX_STUDIES)
          .map((one) => ({ label: one.trialName, href: dashboardAddress(one.studyId) }))),
  ];
  return (
    <section aria-label={t('widgets.welcome')} className={classes.banner}>
      <Text size="sm">{t('welcome.today', { now, timeZone })}</Text>
      <Title order={2} fz={26} my={2}>
        {t('welcome.greeting', { name: fullName })}
      </Title>
      <Text size="sm" maw={620}>
        {study?.trialFullName ?? organisation.name}
      </Text>
      <Group gap={8} mt="lg" data-not-printed>
        {shortcuts.map(({ label, href }) => (
          <Link key={href} href={href} className={classes.shortcut}>
            {label}
            <IconArrowRight size={14} aria-hidden />
          </Link>
        ))}
      </Group>
    </section>
  );
}
