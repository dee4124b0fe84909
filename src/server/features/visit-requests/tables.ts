import type { ContactMethod } from '#domain/visits/encounter.ts';
import type { PartOfDay, RequestState } from '#domain/visits/request.ts';
import type { RecordColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    visitRequests: RecordColumns &
      Record<'cardId' | 'participantId' | 'studyId' | 'siteId' | 'preferredDate', string> &
      Record<'encounterId' | 'note' | 'reply' | 'bookedId', string | null> & {
        state: RequestState;
        partOfDay: PartOfDay;
        contactMethod: ContactMethod;
        answeredAt: Instant | null;
      };
  }
}
