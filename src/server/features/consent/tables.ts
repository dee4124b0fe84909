import type { Generated } from 'kysely';
import type { Consent, ConsentState } from '#domain/consent/consent.ts';
import type { ParticipantLanguage } from '#domain/digital/invite.ts';
import type { Answers } from '#domain/forms/answer.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    consentVersions: VersionedColumns & {
      studyId: string;
      number: number;
      label: string;
      versionDate: string;
      formVersionId: string | null;
      needsReconsent: boolean;
      summary: string | null;
      createdBy: Generated<string | null>;
    };
    consents: VersionedColumns & {
      cardId: string;
      participantId: string;
      studyId: string;
      siteId: string;
      consentVersionId: string;
      method: Consent['method'];
      state: ConsentState;
      consentedOn: string;
      obtainedBy: string | null;
      representativeName: string | null;
      representativeRelationship: string | null;
      fileId: string | null;
      answers: Json<Answers | null>;
      language: ParticipantLanguage | null;
      signerName: string | null;
      signedAt: Instant | null;
      contentHash: string | null;
      signatureId: string | null;
      withdrawnOn: string | null;
      withdrawalReason: string | null;
      voidReason: string | null;
    };
  }
}
