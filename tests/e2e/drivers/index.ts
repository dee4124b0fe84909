import { accountSetup } from './account-setup.ts';
import { addParticipant } from './add-participant.ts';
import { agreementUpload } from './agreement-upload.ts';
import { assignToStudy } from './assign-to-study.ts';
import { cardMove } from './card-move.ts';
import { conductMove } from './conduct-move.ts';
import { cardUpdate } from './card-update.ts';
import { changeVisit } from './change-visit.ts';
import { confirmAction } from './confirm-action.ts';
import { connection } from './connection.ts';
import type { DriverFactory } from './driver.ts';
import { editParticipant, editRecord } from './edit-record.ts';
import { formBuilder } from './form-builder.ts';
import { portalForm } from './portal-form.ts';
import { plainLanguage } from './plain-language.ts';
import { portalConsent } from './portal-consent.ts';
import { portalEntry } from './portal-entry.ts';
import { registryPrefill } from './registry-prefill.ts';
import { logContact } from './log-contact.ts';
import { meeting } from './meeting.ts';
import { saveAnswers } from './save-answers.ts';
import { signRecord } from './sign-record.ts';
import { uploadFile } from './upload-file.ts';
import { visitWizard } from './visit-wizard.ts';
import { viewFile } from './view-file.ts';
import { mergeParticipants } from './merge-participants.ts';
import { importCsv } from './import-csv.ts';
import { exportData } from './export-data.ts';
import { importForms } from './import-forms.ts';
import { session } from './session.ts';
import { simulation } from './simulation.ts';

/** By the workflow's id. */
export const drivers: Record<string, DriverFactory> = {
  accountSetup,
  addParticipant,
  agreementUpload,
  assignToStudy,
  cardMove,
  cardUpdate,
  conductMove,
  connection,
  changeVisit,
  confirmAction,
  editParticipant,
  editRecord,
  formBuilder,
  plainLanguage,
  portalConsent,
  portalEntry,
  portalForm,
  registryPrefill,
  logContact,
  meeting,
  saveAnswers,
  signRecord,
  uploadFile,
  viewFile,
  visitWizard,
  mergeParticipants,
  importCsv,
  importForms,
  exportData,
  session,
  simulation,
};

/** Workflows that are not replayed in a browser, each with its reason. */
export const exemptions: Record<string, string> = {};
