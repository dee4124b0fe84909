import { agreementUpload } from './entries/agreements.ts';
import { announcement } from './entries/announcements.ts';
import { cardMove, cardUpdate, conductMove, enrolment } from './entries/boards.ts';
import { formBuilder } from './entries/builder.ts';
import { simulation } from './entries/charts.ts';
import { changeVisit } from './entries/change-visit.ts';
import { participation, visitStatus } from './entries/conduct-lifecycles.ts';
import { consent, dctStatus } from './entries/consent-lifecycles.ts';
import { portalForm } from './entries/diaries.ts';
import { mergeParticipants } from './entries/duplicates.ts';
import { form } from './entries/form-lifecycle.ts';
import { exportData, importForms } from './entries/form-exchange.ts';
import { importCsv } from './entries/imports.ts';
import { addParticipant, assignToStudy, editParticipant } from './entries/participants.ts';
import { portalConsent, portalEntry } from './entries/portal.ts';
import { plainLanguage, registryPrefill } from './entries/registry.ts';
import { logContact, signRecord } from './entries/record-access.ts';
import { courseAssignment } from './entries/learning.ts';
import { meeting, visitRequest } from './entries/meetings.ts';
import { connection, session } from './entries/session.ts';
import { confirmAction, editRecord, uploadFile, viewFile } from './entries/shared.ts';
import { siteRecruitment, study } from './entries/studies.ts';
import { dataQuery, submission } from './entries/submission-lifecycles.ts';
import { saveAnswers } from './entries/submissions.ts';
import { accountSetup, userStatus } from './entries/users.ts';
import { visitWizard } from './entries/visit-plan.ts';
import type { Entry } from './entry.ts';

/** Every machine of the product. Being listed here gives it a chart, generated test paths and a place in the report. */
export const registry: readonly Entry[] = [
  enrolment,
  participation,
  visitStatus,
  dctStatus,
  consent,
  visitRequest,
  study,
  siteRecruitment,
  form,
  submission,
  dataQuery,
  announcement,
  courseAssignment,
  formBuilder,
  visitWizard,
  cardMove,
  cardUpdate,
  conductMove,
  changeVisit,
  meeting,
  addParticipant,
  editParticipant,
  assignToStudy,
  saveAnswers,
  portalForm,
  signRecord,
  agreementUpload,
  logContact,
  mergeParticipants,
  importCsv,
  importForms,
  exportData,
  portalEntry,
  portalConsent,
  userStatus,
  accountSetup,
  session,
  connection,
  registryPrefill,
  plainLanguage,
  editRecord,
  uploadFile,
  viewFile,
  confirmAction,
  simulation,
];

export const findEntry = (id: string): Entry | undefined => registry.find((entry) => entry.id === id);
