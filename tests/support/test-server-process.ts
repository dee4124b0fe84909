// The real server, with a second port through which tests make organisations and look into the database.
import { randomBytes, scryptSync } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { CompiledQuery } from 'kysely';
import { remindOrganisation } from '#server/features/messages/reminders.ts';
import { sendDueDigests } from '#server/features/notifications/digests.ts';
import { provisionOrganisation } from '#server/features/organisation/provision.ts';
import { issueScriptToken } from '#server/platform/access/script-tokens.ts';
import { readSettings } from '#server/platform/settings.ts';
import { startServer } from '#server/start-server.ts';
import { startOutsideServices } from './outside-services.ts';
import { startSmtpServer } from './smtp-server.ts';
import { PASSWORD } from './tenant.ts';
import { startTwilio } from './twilio.ts';

const outside = await startOutsideServices();
const smtp = await startSmtpServer();
const twilio = await startTwilio();
// An empty SMTP_URL in the environment leaves mail and SMS unconfigured.
const services = {
  SMTP_URL: process.env.SMTP_URL ?? smtp.url,
  ...(process.env.SMTP_URL !== '' && twilio.settings),
  MAIL_RETRY_SECONDS: '1',
  REGISTRY_URL: `${outside.url}/registry`,
  DRUG_LOOKUP_URL: `${outside.url}/drugs`,
  LOOKUP_TIMEOUT_SECONDS: '4',
};
const settings = readSettings(services);
const { platform, stop } = await startServer(settings, { clientRoot: path.resolve('dist/client') });
const { database, secrets } = platform;
// A hash records its own cost, so test staff sign in for next to nothing. The demo's, and any password set later, cost in full.
const salt = randomBytes(16);
const passwordHash = `scrypt$16$8$1$${salt.toString('base64')}$${scryptSync(PASSWORD, salt, 32, { N: 16 }).toString('base64')}`;

const commands: Record<string, (input: any) => Promise<unknown>> = {
  async '/organisation'(plan) {
    const users = plan.users.map((user: object) => ({ ...user, passwordHash }));
    const organisation: any = await database.transaction(({ sql }) => provisionOrganisation(sql, { ...plan, users }));
    for (const { email } of users) organisation.users[email].token = await issueScriptToken(database, secrets, email);
    return organisation;
  },
  '/digests': () => sendDueDigests(platform),
  '/reminders': ({ orgId, nightBegins }) => remindOrganisation(platform, orgId, nightBegins),
  '/sms': async ({ number }) => twilio.take(number),
  '/mail': async ({ address }) => smtp.take(address),
  '/token': ({ email, lifetime }) => issueScriptToken(database, secrets, email, lifetime),
  '/sql': ({ text, values, opening }) =>
    database.transaction(async ({ sql }) => (await sql.executeQuery(CompiledQuery.raw(text, values))).rows, opening),
};

const control = http.createServer((request, response) => {
  json(request)
    .then(commands[request.url!])
    .then(
      (result) => response.end(JSON.stringify({ result })),
      (error) => response.end(JSON.stringify({ error: error.message })),
    );
});
control.keepAliveTimeout = 120_000;
await once(control.listen(0, '127.0.0.1'), 'listening');
process.on('disconnect', () => void stop().then(() => process.exit()));
process.send!({
  services,
  url: platform.publicUrl,
  controlUrl: `http://127.0.0.1:${(control.address() as AddressInfo).port}`,
});
