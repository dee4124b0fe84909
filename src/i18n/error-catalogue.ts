import boards from './en/errors/boards.json';
import audit from './en/errors/audit.json';
import learning from './en/errors/learning.json';
import consent from './en/errors/consent.json';
import duplicates from './en/errors/duplicates.json';
import dashboards from './en/errors/dashboards.json';
import diaries from './en/errors/diaries.json';
import files from './en/errors/files.json';
import library from './en/errors/library.json';
import forms from './en/errors/forms.json';
import dataExports from './en/errors/exports.json';
import formImport from './en/errors/form-import.json';
import meetings from './en/errors/meetings.json';
import groups from './en/errors/groups.json';
import visitPlan from './en/errors/visit-plan.json';
import reports from './en/errors/reports.json';
import registry from './en/errors/registry.json';
import notifications from './en/errors/notifications.json';
import imports from './en/errors/imports.json';
import organisation from './en/errors/organisation.json';
import participants from './en/errors/participants.json';
import portalPages from './en/errors/portal-pages.json';
import profile from './en/errors/profile.json';
import people from './en/errors/people.json';
import platform from './en/errors/platform.json';
import studies from './en/errors/studies.json';
import visits from './en/errors/visits.json';
import contacts from './en/errors/contacts.json';
import submissions from './en/errors/submissions.json';
import signatures from './en/errors/signatures.json';

/** Every error that the product can report, by its stable code. The API answers in English; screens translate by code. */
export const errorCatalogue = {
  ...platform,
  ...files,
  ...library,
  ...dashboards,
  ...diaries,
  ...audit,
  ...learning,
  ...contacts,
  ...consent,
  ...signatures,
  ...submissions,
  ...forms,
  ...formImport,
  ...dataExports,
  ...meetings,
  ...groups,
  ...visitPlan,
  ...registry,
  ...reports,
  ...participants,
  ...portalPages,
  ...profile,
  ...people,
  ...imports,
  ...notifications,
  ...duplicates,
  ...boards,
  ...studies,
  ...visits,
  ...organisation,
};

export type ErrorCode = keyof typeof errorCatalogue;
