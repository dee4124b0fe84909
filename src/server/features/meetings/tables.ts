import type { JoinProblem } from '#domain/meetings/protocol.ts';
import type { RecordColumns } from '#server/platform/access/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    meetingEvents: RecordColumns &
      Record<'encounterId' | 'cardId' | 'participantId' | 'studyId' | 'siteId', string> & {
        userId: string | null;
        kind: 'joined' | 'left' | 'failed';
        cause: JoinProblem | null;
      };
  }
}
