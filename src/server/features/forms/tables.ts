import type { Generated } from 'kysely';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type { ApprovalKind, FormFields, FormState, VersionState } from '#domain/forms/form.ts';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

interface Updated {
  updatedBy: Generated<string | null>;
  updatedAt: Instant;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    forms: VersionedColumns &
      Updated &
      FormFields & { studyId: string | null; isScreening: Generated<boolean>; state: FormState; searchText: string };
    formVersions: RecordColumns &
      Updated & {
        formId: string;
        studyId: string | null;
        number: number;
        state: VersionState;
        definition: Json<FormDefinition>;
        integrityKey: string;
        questionCount: number;
        reviewNote: string | null;
        copiedFromId: string | null;
      };
    formApprovals: RecordColumns & {
      formVersionId: string;
      studyId: string | null;
      kind: ApprovalKind;
      signatureId: string;
    };
  }
}
