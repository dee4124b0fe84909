import type { Generated } from 'kysely';
import type { EnrolmentState } from '#domain/boards/enrolment.ts';
import type { FailureCode } from '#domain/boards/failure-codes.ts';
import type { BoardOption, OptionList } from '#domain/boards/options.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    boardOptions: VersionedColumns &
      Omit<BoardOption, 'id'> & {
        list: OptionList;
        position: number;
        belongsTo: string | null;
        deletedAt: Date | null;
      };
    cardFavourites: { userId: string; cardId: string };
    enrolments: VersionedColumns & {
      participantId: string;
      studyId: string;
      siteId: string;
      state: EnrolmentState;
      previousState: EnrolmentState | null;
      columnId: string | null;
      stageEnteredAt: Instant;
      screeningNumber: number | null;
      subjectId: string | null;
      statusId: string | null;
      sourceId: string | null;
      screeningFailure: Generated<boolean>;
      screeningFailureReason: string | null;
      screeningFailureCode: FailureCode | null;
      ownerId: string | null;
      notEnrolledReasonId: string | null;
      notEnrolledNote: string | null;
      updatedBy: string | null;
    };
  }
}
