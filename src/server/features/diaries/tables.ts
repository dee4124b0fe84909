import type { DiaryFields, EntryStatus } from '#domain/diaries/diary.ts';
import type { Period } from '#domain/diaries/periods.ts';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    diaries: VersionedColumns & DiaryFields & { studyId: string; stoppedAt: Instant | null };
    diaryEntries: RecordColumns &
      Period & {
        cardId: string;
        participantId: string;
        studyId: string;
        siteId: string;
        diaryId: string;
        formVersionId: string;
        status: EntryStatus;
        submissionId: string | null;
      };
  }
}
