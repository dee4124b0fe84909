import type { Generated } from 'kysely';
import type { AgreementKind } from '#domain/agreements/agreement.ts';
import type { AgreementType } from '#domain/agreements/contact-state.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    contactAgreements: {
      id: Generated<string>;
      participantId: string;
      type: AgreementType;
      source: AgreementKind['source'];
      fileId: string | null;
      statementId: string | null;
      linkId: string | null;
      version: Generated<number>;
      createdAt: Instant;
      deletedAt: string | null;
    };
  }
}
