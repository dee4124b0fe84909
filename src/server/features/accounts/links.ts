import type { MailLanguage } from '#domain/users/user-input.ts';
import en from '#i18n/en/account-mail.json';
import fr from '#i18n/fr/account-mail.json';
import { entraSettings } from '#server/adapters/identity/browser-settings.ts';
import { hashToken, newToken } from '#server/platform/access/tokens.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { Server } from '#server/platform/platform.ts';
import { queueMail } from '../mail/queue-mail.ts';
import type { LinkPurpose } from './tables.ts';

const HOUR_MS = 3_600_000;
/** The messages in `account-mail.json` state these. */
const LIFETIME_HOURS: Record<LinkPurpose, number> = { invitation: 7 * 24, sent: 24, forgotten: 1 };

export const isFederated = ({ settings }: Pick<Server, 'settings'>): boolean => entraSettings(settings) !== undefined;

export async function withdrawLinks(sql: Sql, userId: string): Promise<void> {
  await sql
    .updateTable('accountLinks')
    .set({ withdrawnAt: new Date() })
    .where('userId', '=', userId)
    .where('usedAt', 'is', null)
    .where('withdrawnAt', 'is', null)
    .execute();
}

/** Anyone can ask for a forgotten password, so only an administrator's link replaces the earlier ones. */
export async function issueToken(sql: Sql, userId: string, purpose: LinkPurpose): Promise<string> {
  if (purpose !== 'forgotten') await withdrawLinks(sql, userId);
  const token = newToken();
  const expiresAt = new Date(Date.now() + LIFETIME_HOURS[purpose] * HOUR_MS);
  await sql
    .insertInto('accountLinks')
    .values({ tokenHash: hashToken(token), userId, purpose, expiresAt })
    .execute();
  return token;
}

/** The token is in the fragment, which a browser sends to no server, so that no log or referrer holds it. */
export function linkAddress(
  server: Pick<Server, 'settings' | 'publicUrl'>,
  token: string,
  language: MailLanguage,
): string {
  const page = isFederated(server) ? 'inviteAccepted' : 'new-account-setup';
  return `${server.publicUrl}/crm/${page}${language === 'en' ? '' : `?language=${language}`}#${token}`;
}

export async function mailLink(
  { sql, server }: { sql: Sql; server: Server },
  userId: string,
  purpose: LinkPurpose,
  language: MailLanguage,
): Promise<'queued' | 'outbox'> {
  const { email, ...names } = await sql
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'users.orgId')
    .select(['users.email', 'users.firstName', 'organisations.name as organisation'])
    .where('users.id', '=', userId)
    .executeTakeFirstOrThrow();
  const link = linkAddress(server, await issueToken(sql, userId, purpose), language);
  const values: Record<string, string> = { ...names, link };
  const fill = (text: string): string => text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');
  const words = { en, fr }[language];
  const { subject, opening, closing } = words[purpose];
  const text = [words.greeting, opening, '{{link}}', closing].map(fill).join('\n\n');
  return queueMail({ sql, server }, { to: email, subject: fill(subject), text, secretLink: link });
}
