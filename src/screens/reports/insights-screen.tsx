import { Paper, Text, ThemeIcon } from '@mantine/core';
import {
  IconBriefcase,
  IconBuildingHospital,
  IconFilter,
  IconFlask,
  IconIdBadge2,
  IconSchool,
  IconSpeakerphone,
  IconStethoscope,
  IconTrendingUp,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { REPORT_TYPES, ruleFor, type ReportType } from '#domain/reports/report.ts';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../session/use-account.ts';
import classes from './reports.module.css';

const ICONS: Record<ReportType, Icon> = {
  recruitment: IconFilter,
  portfolio: IconBriefcase,
  study: IconFlask,
  demographics: IconUsers,
  enrolment: IconTrendingUp,
  'recruitment-source': IconSpeakerphone,
  'lms-completion': IconSchool,
  'site-status': IconBuildingHospital,
  users: IconIdBadge2,
  'top-conditions': IconStethoscope,
};

export default function InsightsScreen(): ReactNode {
  const { t } = useTranslation('reports');
  const { may } = useAccount();
  return (
    <Page title={t('insights')}>
      <div className={classes.index}>
        {REPORT_TYPES.filter((report) => may(ruleFor(report, 'anyRole'))).map((report) => {
          const Picture = ICONS[report];
          return (
            <Paper key={report} component={Link} href={`/report/${report}`} withBorder p="md" className={classes.entry}>
              <ThemeIcon size={38} variant="light" color="indigo">
                <Picture size={20} aria-hidden />
              </ThemeIcon>
              <div>
                <Text fw={600}>{t(`reports.${report}.title`)}</Text>
                <Text size="sm" c="dimmed">
                  {t(`reports.${report}.summary`)}
                </Text>
              </div>
            </Paper>
          );
        })}
      </div>
    </Page>
  );
}
