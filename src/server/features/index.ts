import { recruitmentChannel } from '#contract/boards.ts';
import { conductChannel } from '#contract/encounters.ts';
import type { Route } from '#server/platform/http/route.ts';
import type { Job } from '#server/platform/job-queue.ts';
import type { ServedChannel } from '#server/platform/stomp/subscription.ts';
import { accountRoutes } from './accounts/routes.ts';
import { auditExportRoutes } from './activity/export.ts';
import { auditLookupRoutes } from './activity/lookups.ts';
import { auditVerificationRoutes } from './activity/verification.ts';
import { activityRoutes } from './activity/routes.ts';
import { duplicateRoutes } from './duplicates/routes.ts';
import { suggestionRoutes } from './suggestions/routes.ts';
import { announcementRoutes } from './announcements/routes.ts';
import { dashboardRoutes } from './dashboards/routes.ts';
import { digitalContentRoutes } from './digital-content/routes.ts';
import { draftRoutes } from './drafts/routes.ts';
import { conductBoardRoutes } from './boards/conduct-routes.ts';
import { boardConfigurationRoutes } from './boards/configuration.ts';
import { boardRoutes } from './boards/routes.ts';
import { conditionRoutes } from './conditions/routes.ts';
import { plainLanguageRoutes } from './plain-language/routes.ts';
import { registryRoutes } from './registry/routes.ts';
import { signatureRoutes } from './signatures/routes.ts';
import { accessReportRoutes } from './activity/access-report.ts';
import { contactRoutes } from './contacts/routes.ts';
import { screeningLogRoutes } from './boards/screening-log.ts';
import { libraryRoutes } from './library/routes.ts';
import { attachmentRoutes } from './attachments/routes.ts';
import { commentRoutes } from './comments/routes.ts';
import { formRoutes } from './forms/routes.ts';
import { exportRoutes } from './exports/routes.ts';
import { formImportRoutes } from './form-import/routes.ts';
import { fileRoutes } from './files/routes.ts';
import { scanFileJob } from './files/scan.ts';
import { complianceRoutes } from './diaries/compliance.ts';
import { portalFormRoutes } from './diaries/portal-routes.ts';
import { diarySetupRoutes } from './diaries/setup.ts';
import { messageRoutes } from './messages/routes.ts';
import { sendMessageJob } from './messages/send-job.ts';
import { learningRoutes } from './learning/routes.ts';
import { mailRoutes } from './mail/routes.ts';
import { sendMailJob } from './mail/send-job.ts';
import { notificationRoutes, servedCountChannel } from './notifications/routes.ts';
import { dailyActivityRoutes } from './daily-activities/routes.ts';
import { importRoutes } from './imports/routes.ts';
import { organisationRoutes } from './organisation/routes.ts';
import { participantRoutes } from './participants/routes.ts';
import { participantStudyRoutes } from './participants/studies.ts';
import { therapyRoutes } from './therapies/routes.ts';
import { agreementRoutes } from './agreements/routes.ts';
import { agreementPageRoutes } from './sign-up/agreement-page.ts';
import { volunteerPageRoutes } from './sign-up/volunteer-page.ts';
import { portalConsentRoutes } from './consent/portal-routes.ts';
import { consentRoutes } from './consent/routes.ts';
import { consentVersionRoutes } from './consent/version-routes.ts';
import { digitalRoutes } from './digital/routes.ts';
import { portalRoutes } from './portal/routes.ts';
import { reportRoutes } from './reports/routes.ts';
import { deviationRoutes } from './deviations/routes.ts';
import { groupRoutes } from './groups/routes.ts';
import { visitScheduleRoutes } from './visit-schedule/routes.ts';
import { roleRoutes } from './roles/routes.ts';
import { userRoutes } from './users/routes.ts';
import { sessionRoutes } from './session/routes.ts';
import { siteRoutes } from './sites/routes.ts';
import { studyRoutes } from './studies/routes.ts';
import { assignmentRoutes } from './submissions/assignment-routes.ts';
import { submissionRoutes } from './submissions/routes.ts';
import { calendarRoutes } from './calendar/routes.ts';
import { encounterRoutes } from './visits/encounter-routes.ts';
import { participationRoutes } from './visits/participation-routes.ts';
import { meetingRoutes } from './meetings/routes.ts';
import { visitRequestRoutes } from './visit-requests/routes.ts';
import { planRoutes } from './visits/plan-routes.ts';
import { workflowRoutes } from './workflows/routes.ts';

/** Every STOMP destination that a client may subscribe to. */
export const channels: readonly ServedChannel[] = [recruitmentChannel, conductChannel, servedCountChannel];

/** Every kind of work that a request can leave for later. */
export const jobs: readonly Job[] = [sendMailJob, sendMessageJob, scanFileJob];

/** Every call that the server answers. */
export const routes: readonly Route[] = [
  ...sessionRoutes,
  ...roleRoutes,
  ...userRoutes,
  ...accountRoutes,
  ...studyRoutes,
  ...participantRoutes,
  ...participantStudyRoutes,
  ...therapyRoutes,
  ...agreementRoutes,
  ...agreementPageRoutes,
  ...volunteerPageRoutes,
  ...importRoutes,
  ...duplicateRoutes,
  ...suggestionRoutes,
  ...boardRoutes,
  ...conductBoardRoutes,
  ...boardConfigurationRoutes,
  ...groupRoutes,
  ...visitScheduleRoutes,
  ...deviationRoutes,
  ...reportRoutes,
  ...digitalRoutes,
  ...consentVersionRoutes,
  ...consentRoutes,
  ...portalConsentRoutes,
  ...portalRoutes,
  ...planRoutes,
  ...encounterRoutes,
  ...calendarRoutes,
  ...meetingRoutes,
  ...visitRequestRoutes,
  ...participationRoutes,
  ...activityRoutes,
  ...auditExportRoutes,
  ...auditLookupRoutes,
  ...auditVerificationRoutes,
  ...conditionRoutes,
  ...registryRoutes,
  ...plainLanguageRoutes,
  ...signatureRoutes,
  ...accessReportRoutes,
  ...contactRoutes,
  ...screeningLogRoutes,
  ...fileRoutes,
  ...attachmentRoutes,
  ...libraryRoutes,
  ...commentRoutes,
  ...learningRoutes,
  ...mailRoutes,
  ...messageRoutes,
  ...diarySetupRoutes,
  ...complianceRoutes,
  ...portalFormRoutes,
  ...notificationRoutes,
  ...dailyActivityRoutes,
  ...announcementRoutes,
  ...dashboardRoutes,
  ...digitalContentRoutes,
  ...draftRoutes,
  ...workflowRoutes,
  ...formImportRoutes,
  ...exportRoutes,
  ...siteRoutes,
  ...organisationRoutes,
  ...formRoutes,
  ...assignmentRoutes,
  ...submissionRoutes,
];
