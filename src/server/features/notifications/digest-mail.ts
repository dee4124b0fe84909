import { TOPICS, type DigestFrequency } from '#domain/notifications/notification.ts';
import type { MailLanguage } from '#domain/users/user-input.ts';
import en from '#i18n/en/notifications.json';
import fr from '#i18n/fr/notifications.json';
import { fill } from '../mail/fill.ts';
import type { Mail } from '../mail/queue-mail.ts';
import type { TopicCount } from './store.ts';

export interface Addressee {
  firstName: string;
  organisation: string;
  frequency: Exclude<DigestFrequency, 'OFF'>;
  language: MailLanguage;
}

/** It is given counts alone, so nothing of a participant can reach a mailbox. */
export function writeDigest(
  { firstName, organisation, frequency, language }: Addressee,
  studies: readonly { id: string; trialName: string }[],
  counts: readonly TopicCount[],
  publicUrl: string,
): Pick<Mail, 'subject' | 'text'> {
  const { mail, topics } = { en, fr }[language];
  const paragraphs = studies.map(({ id, trialName }) => {
    const lines = counts
      .filter(({ studyId }) => studyId === id)
      .toSorted((one, other) => TOPICS.indexOf(one.topic) - TOPICS.indexOf(other.topic))
      .map(({ topic, unread }) => fill(mail.line, { topic: topics[topic], unread }));
    return [trialName, ...lines].join('\n');
  });
  const link = `${publicUrl}/crm/notifications${language === 'en' ? '' : `?language=${language}`}`;
  return {
    subject: fill(mail.subject[frequency], { organisation }),
    text: [fill(mail.greeting, { firstName }), mail.opening, ...paragraphs, link, mail.closing].join('\n\n'),
  };
}
