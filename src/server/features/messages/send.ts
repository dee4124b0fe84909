import { sql as raw } from 'kysely';
import type { Channel } from '#domain/digital/invite.ts';
import type { MessageKind } from '#domain/messages/message.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { JobSubject } from '#server/platform/job-queue.ts';
import type { Server } from '#server/platform/platform.ts';
import { sendMessageJob } from './send-job.ts';

interface Order {
  inviteId: string;
  kind: MessageKind;
  /** In place of the invitation's own. */
  channels?: readonly Channel[];
  /** A second order for the same occasion sends nothing. */
  occasion?: string;
  encounterId?: string | null;
}

/** The messages commit with the transaction. Whether they may go, to what address and with what link is decided later. */
export async function messageParticipant(
  { sql, server }: { sql: Sql; server: Server },
  { inviteId, kind, channels, occasion, encounterId }: Order,
): Promise<void> {
  const { rows } = await raw<JobSubject>`
    insert into participant_messages (invite_id, card_id, participant_id, study_id, site_id, kind, channel, occasion, encounter_id, status)
    select i.id, i.card_id, i.participant_id, i.study_id, i.site_id, ${kind}, channel, ${occasion ?? null}, 
      coalesce(${encounterId ?? null}::uuid, case when ${kind === 'reviewScheduled'} then i.review_id end), 'queued'
    from dct_invites i, unnest(coalesce(${channels ?? null}::text[], i.channels)) channel where i.id = ${inviteId}
    on conflict do nothing returning org_id, id as record_id`.execute(sql);
  for (const subject of rows) await server.jobs.add(sql, sendMessageJob, subject);
}
