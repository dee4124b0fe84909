import type { Area } from '#screens/area.ts';
import { announcementsArea } from '#screens/announcements/routes.ts';
import { dashboardsArea } from '#screens/dashboards/routes.ts';
import { auditHistoryArea } from '#screens/audit-history/routes.ts';
import { boardsArea } from '#screens/boards/routes.ts';
import { builderArea } from '#screens/builder/routes.ts';
import { calendarArea } from '#screens/calendar/routes.ts';
import { dailyActivitiesArea } from '#screens/daily-activities/routes.ts';
import { duplicatesArea } from '#screens/duplicates/routes.ts';
import { exportsArea } from '#screens/exports/routes.ts';
import { formsArea } from '#screens/forms/routes.ts';
import { importsArea } from '#screens/imports/routes.ts';
import { inspectorArea } from '#screens/inspector/routes.ts';
import { libraryArea } from '#screens/library/routes.ts';
import { learningArea } from '#screens/learning/routes.ts';
import { meetingsArea } from '#screens/meetings/routes.ts';
import { notificationsArea } from '#screens/notifications/routes.ts';
import { modulesArea, organisationArea } from '#screens/organisation/routes.ts';
import { participantsArea } from '#screens/participants/routes.ts';
import { reportsArea } from '#screens/reports/routes.ts';
import { scheduleArea } from '#screens/schedule/routes.ts';
import { signUpArea } from '#screens/sign-up/routes.ts';
import { sitesArea } from '#screens/sites/routes.ts';
import { portfolioArea } from '#screens/portfolio/routes.ts';
import { studiesArea } from '#screens/studies/routes.ts';
import { submissionsArea } from '#screens/submissions/routes.ts';
import { accountsArea } from '#screens/accounts/routes.ts';
import { rolesArea } from '#screens/roles/routes.ts';
import { usersArea } from '#screens/users/routes.ts';
import { visitScheduleArea } from '#screens/visit-schedule/routes.ts';
import { workflowsArea } from '#screens/workflows/routes.ts';

/** In the order of the navigation. */
export const areas: readonly Area[] = [
  portfolioArea,
  dashboardsArea,
  dailyActivitiesArea,
  boardsArea,
  scheduleArea,
  visitScheduleArea,
  calendarArea,
  meetingsArea,
  importsArea,
  duplicatesArea,
  participantsArea,
  submissionsArea,
  reportsArea,
  libraryArea,
  notificationsArea,
  organisationArea,
  sitesArea,
  studiesArea,
  formsArea,
  builderArea,
  exportsArea,
  usersArea,
  rolesArea,
  auditHistoryArea,
  learningArea,
  accountsArea,
  announcementsArea,
  signUpArea,
  workflowsArea,
  inspectorArea,
  modulesArea,
];
