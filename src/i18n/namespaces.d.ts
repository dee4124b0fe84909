import type { Wording } from '#machines/registry/wording.ts';
import type boards from './en/boards.json';
import type charts from './en/charts.json';
import type comments from './en/comments.json';
import type common from './en/common.json';
import type duplicates from './en/duplicates.json';
import type suggestions from './en/suggestions.json';
import type editing from './en/editing.json';
import type files from './en/files.json';
import type feedback from './en/feedback.json';
import type organisation from './en/organisation.json';
import type imports from './en/imports.json';
import type inspector from './en/inspector.json';
import type participants from './en/participants.json';
import type activity from './en/activity.json';
import type accounts from './en/accounts.json';
import type users from './en/users.json';
import type roles from './en/roles.json';
import type mail from './en/mail.json';
import type access from './en/access.json';
import type contacts from './en/contacts.json';
import type registry from './en/registry.json';
import type studies from './en/studies.json';
import type profile from './en/profile.json';
import type agreements from './en/agreements.json';
import type signUp from './en/sign-up.json';
import type shell from './en/shell.json';
import type survey from './en/survey.json';
import type sites from './en/sites.json';
import type { errorCatalogue } from './error-catalogue.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: {
      activity: typeof activity;
      boards: typeof boards;
      charts: typeof charts;
      comments: typeof comments;
      common: typeof common;
      duplicates: typeof duplicates;
      suggestions: typeof suggestions;
      editing: typeof editing;
      files: typeof files;
      errors: typeof errorCatalogue;
      feedback: typeof feedback;
      organisation: typeof organisation;
      imports: typeof imports;
      inspector: typeof inspector;
      participants: typeof participants;
      accounts: typeof accounts;
      users: typeof users;
      roles: typeof roles;
      mail: typeof mail;
      access: typeof access;
      contacts: typeof contacts;
      registry: typeof registry;
      profile: typeof profile;
      agreements: typeof agreements;
      'sign-up': typeof signUp;
      shell: typeof shell;
      studies: typeof studies;
      sites: typeof sites;
      survey: typeof survey;
      workflows: Record<string, Wording>;
    };
  }
}
