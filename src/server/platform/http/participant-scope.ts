import { actAsHolder, type Holder } from '../access/holder.ts';
import { auditStatement } from '../audit/events.ts';
import type { Platform } from '../platform.ts';
import type { RequestScope } from './route.ts';

/** One participant's request, inside its one transaction. That is narrowed to the organisation only, so filter by `holder.cardId`. */
export interface ParticipantScope extends Pick<RequestScope, 'sql' | 'server' | 'audit' | 'publish'> {
  holder: Holder;
}

/** `work` gets no scope if the token is nobody's. */
export async function asParticipant<Result>(
  platform: Platform,
  attempt: Parameters<typeof actAsHolder>[1],
  work: (scope: ParticipantScope | undefined) => Promise<Result>,
): Promise<Result> {
  const news: Parameters<ParticipantScope['publish']>[] = [];
  const result = await platform.database.transaction(async ({ sql, beforeCommit }) => {
    const holder = await actAsHolder(sql, attempt);
    return work(
      holder && {
        sql,
        holder,
        server: platform,
        audit: (event) => {
          const { participantId, studyId, siteId } = holder;
          beforeCommit(auditStatement({ participantId, studyId, siteId, ...event }));
        },
        publish: (...message) => news.push(message),
      },
    );
  });
  for (const message of news) platform.live.publish(...message);
  return result;
}
