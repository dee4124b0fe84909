import { fileURLToPath } from 'node:url';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, OTHER_ACCOUNT } from '../demo/organisations.ts';
import { issueFirstRunLink } from '../features/accounts/founding.ts';
import type { Settings } from '../platform/settings.ts';
import { startServer } from '../start-server.ts';

function describeDemo(): string[] {
  const accounts = [...DEMO_ACCOUNTS, { ...OTHER_ACCOUNT, role: `${OTHER_ACCOUNT.role} of a second organisation` }];
  return [
    '',
    `Demo accounts, all with the password ${DEMO_PASSWORD}`,
    ...accounts.map(({ email, role }) => `  ${email.padEnd(24)}${role}`),
  ];
}

export async function serve(settings: Settings, demoParticipants: number | undefined): Promise<void> {
  const clientRoot = fileURLToPath(new URL('../client', import.meta.url));
  const { platform, stop } = await startServer(settings, { clientRoot, demoParticipants });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
  const firstRunLink = await issueFirstRunLink(platform);
  const lines = [
    `Trialhead is running at ${platform.publicUrl}/crm`,
    ...(demoParticipants === undefined ? [] : describeDemo()),
    ...(firstRunLink
      ? ['', 'Open this one-time link to create the first organisation and its administrator:', firstRunLink]
      : []),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}
