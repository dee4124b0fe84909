import type { Generated } from 'kysely';
import type { QueryState, SubmissionState } from '#domain/submissions/submission.ts';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

interface AboutParticipant extends RecordColumns {
  participantId: string;
  studyId: string;
  siteId: string;
}

interface OfSubmission extends AboutParticipant {
  submissionId: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    submissions: VersionedColumns &
      AboutParticipant & {
        cardId: string;
        formId: string;
        formVersionId: string;
        visitId: string | null;
        occurrence: Generated<number>;
        purpose: 'screening' | 'conduct';
        isPrescreening: Generated<boolean>;
        state: SubmissionState;
        dueOn: string | null;
        submittedAt: Instant | null;
        submittedBy: string | null;
        completedAt: Instant | null;
        completedBy: string | null;
        unassignedAt: Instant | null;
      };
    formAnswers: VersionedColumns & OfSubmission & { name: string; value: Json<unknown> | null };
    dataQueries: VersionedColumns & OfSubmission & { name: string; state: QueryState };
    dataQueryMessages: OfSubmission & {
      queryId: string;
      event: string;
      message: string | null;
      createdBy: Generated<string | null>;
    };
    submissionSignatures: OfSubmission & { signatureId: string; contentHash: string; supersededAt: Instant | null };
  }
}
