import type { Channel } from '#domain/digital/invite.ts';
import type { MessageKind } from '#domain/messages/message.ts';
import { LINK_DAYS } from '#domain/digital/limits.ts';
import en from '#i18n/en/participant-mail.json';
import fr from '#i18n/fr/participant-mail.json';
import { fill } from '../mail/fill.ts';

/** All that a message can say. It is not given the person's name or the study's, which could tell of a condition. */
export interface Particulars {
  kind: MessageKind;
  channel: Channel;
  language: 'en' | 'fr';
  organisation: string;
  timeZone: string;
  startsAt: string | null;
}

/** The participant's page that each kind opens. */
export const PAGE_OF: Partial<Record<MessageKind, string>> = {
  reviewScheduled: 'visits',
  consentCopy: 'consent',
  reconsent: 'consent',
  diaryReminder: 'forms',
  formAssigned: 'forms',
  visitReminder: 'visits',
  requestAnswered: 'visits',
};

export function writeMessage(
  { kind, channel, language, organisation, timeZone, startsAt }: Particulars,
  link: string,
): { subject: string; text: string } {
  const { kinds, greeting, aboutLink, toStop, toStopSms } = { en, fr }[language];
  const when = startsAt
    ? new Date(startsAt).toLocaleString(`${language}-CA`, {
        timeZone,
        weekday: 'long',
        month: 'long',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
        timeZoneName: 'short',
      })
    : '';
  const news = fill(kinds[kind].text, { when });
  return {
    subject: `${organisation}: ${kinds[kind].subject}`.replace(/\s+/g, ' '),
    text:
      channel === 'SMS'
        ? `${organisation}: ${news} ${link} ${toStopSms}`
        : [greeting, news, link, fill(aboutLink, { days: LINK_DAYS }), toStop, organisation].join('\n\n'),
  };
}
