import type { Generated } from 'kysely';
import type { AgreementType } from '#domain/agreements/contact-state.ts';
import type { ParticipantFields } from '#domain/participants/participant.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    participants: VersionedColumns &
      Omit<ParticipantFields, 'diagnosis_year' | 'tags' | 'conditions'> & {
        diagnosisYear: number | null;
        tags: Json<ParticipantFields['tags']>;
        conditions: Json<ParticipantFields['conditions']>;
        ecogBeforeDeath: number | null;
        homeSiteId: string | null;
        importBatchId: string | null;
        createdBy: string | null;
        updatedAt: Instant;
        deletedAt: Instant | null;
        fieldVersions: Json<Record<string, number>>;
        doNotContact: Generated<boolean>;
        /** Kept in step with `contactAgreements` by a trigger. */
        contactAgreement: Generated<AgreementType | null>;
        isComplete: boolean;
        sortName: string;
      };
  }
}
