import type { Migration } from '#server/platform/database/migrate.ts';
import { platform } from './001-platform.ts';
import { participants } from './002-participants.ts';
import { boards } from './003-boards.ts';
import { signIn } from './004-sign-in.ts';
import { imports } from './005-imports.ts';
import { filesAndMail } from './006-files-and-mail.ts';
import { people } from './007-people.ts';
import { studies } from './008-studies.ts';
import { organisation } from './009-organisation.ts';
import { conditionCodes } from './010-condition-codes.ts';
import { signatures } from './011-signatures.ts';
import { contactLog } from './012-contact-log.ts';
import { profile } from './013-profile.ts';
import { attachments } from './014-attachments.ts';
import { matching } from './015-matching.ts';
import { mergedObjections } from './016-merged-objections.ts';
import { forms } from './017-forms.ts';
import { submissions } from './018-submissions.ts';
import { visits } from './019-visits.ts';
import { conductBoard } from './020-conduct-board.ts';
import { notifications } from './021-notifications.ts';
import { calendarFeeds } from './022-calendar-feeds.ts';
import { consent } from './023-consent.ts';
import { digitalContent } from './024-digital-content.ts';
import { messagesAndDiaries } from './025-messages-and-diaries.ts';
import { meetingsAndVisitRequests } from './026-meetings-and-visit-requests.ts';

/** In order. A released migration is never edited: add another. */
export const migrations: readonly Migration[] = [
  { name: '001-platform', script: platform },
  { name: '002-participants', script: participants },
  { name: '003-boards', script: boards },
  { name: '004-sign-in', script: signIn },
  { name: '005-imports', script: imports },
  { name: '006-files-and-mail', script: filesAndMail },
  { name: '007-people', script: people },
  { name: '008-studies', script: studies },
  { name: '009-organisation', script: organisation },
  { name: '010-condition-codes', script: conditionCodes },
  { name: '011-signatures', script: signatures },
  { name: '012-contact-log', script: contactLog },
  { name: '013-profile', script: profile },
  { name: '014-attachments', script: attachments },
  { name: '015-matching', script: matching },
  { name: '016-merged-objections', script: mergedObjections },
  { name: '017-forms', script: forms },
  { name: '018-submissions', script: submissions },
  { name: '019-visits', script: visits },
  { name: '020-conduct-board', script: conductBoard },
  { name: '021-notifications', script: notifications },
  { name: '022-calendar-feeds', script: calendarFeeds },
  { name: '023-consent', script: consent },
  { name: '024-digital-content', script: digitalContent },
  { name: '025-messages-and-diaries', script: messagesAndDiaries },
  { name: '026-meetings-and-visit-requests', script: meetingsAndVisitRequests },
];
