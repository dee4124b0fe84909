import { trialhead } from '../support/cli.ts';
import type { Client } from './client.ts';
import { FIRST_NAME, type Story } from './load.ts';

export interface Findings {
  lost: string[];
  doubled: string[];
  /** What `audit verify` printed. */
  audit: string;
  isAuditIntact: boolean;
}

async function readAll<Row>(client: Client, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (let page = 0; ; page += 1) {
    const { content } = await client.read<{ content: Row[] }>(
      `${path}${path.includes('?') ? '&' : '?'}size=1000&page=${page}`,
    );
    rows.push(...content);
    if (content.length < 1000) return rows;
  }
}

/** How many times each acknowledged write is found, in the records and in the audit trail. Each should be 1. */
async function countWrites(client: Client, story: Story): Promise<Record<string, number>> {
  const record = `~/participant/${story.participantId}`;
  const person = await client.read<{ city: string; version: number }>(record);
  const card = await client.read<{ version: number }>(story.cardPath);
  type Event = { operation: string; action: string; recordType: string };
  const trail = await readAll<Event>(client, `~/activity/history?participantId=${story.participantId}`);
  const audited = (operation: string, recordType: string): number =>
    trail.filter((event) => event.operation === operation && event.recordType === recordType).length;
  const counts: Record<string, number> = {
    edit: person.city === story.city ? person.version - 1 : 0,
    move: card.version - 1,
    'audit of the creation': audited('addParticipant', 'participants'),
    'audit of the edit': audited('updateParticipant', 'participants'),
    'audit of the move': audited('moveCard', 'enrolments'),
  };
  if (!story.note) return counts;
  counts.file = 0;
  for (const { attachmentId } of await readAll<{ attachmentId: string }>(client, `${record}/attachments`)) {
    const { url } = await client.read<{ url: string }>(`${record}/attachment/${attachmentId}/sas`);
    if ((await (await fetch(url)).text()) === story.note) counts.file += 1;
  }
  return counts;
}

/** Compares what the server holds, read through its API, with the client's own record. */
export async function reconcile(client: Client, stories: readonly Story[], dataDir: string): Promise<Findings> {
  const people = await readAll<{ lastName: string }>(client, `~/participants?search=${FIRST_NAME}`);
  const users = await readAll<{ email: string }>(client, '~/admin/users');
  const [lost, doubled]: [string[], string[]] = [[], []];
  for (const story of stories) {
    const stored = people.filter(({ lastName }) => lastName === story.lastName).length;
    const counts = {
      creation: stored,
      ...(stored > 0 && (await countWrites(client, story))),
      ...(story.invited && { invitation: users.filter(({ email }) => email === story.invited).length }),
    };
    for (const [write, count] of Object.entries(counts))
      if (count !== 1) (count < 1 ? lost : doubled).push(`${story.lastName}: ${write}`);
  }
  const { code, stdout, stderr } = await trialhead(['audit', 'verify', '--data-dir', dataDir]);
  return { lost, doubled, audit: (stdout + stderr).trim(), isAuditIntact: code === 0 };
}
