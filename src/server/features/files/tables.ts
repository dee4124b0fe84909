import type { Generated } from 'kysely';
import type { ScanResult } from '#domain/files/scan.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    files: {
      id: string;
      orgId: Generated<string>;
      name: string;
      contentType: string;
      size: number;
      sha256: string;
      isPublic: Generated<boolean>;
      participantId: string | null;
      studyId: string | null;
      siteId: string | null;
      submissionId: string | null;
      attachmentId: string | null;
      attachmentVersion: number | null;
      malwareScanResult: Generated<ScanResult>;
      scanDetail: string | null;
      uploadedBy: Generated<string | null>;
      createdAt: Instant;
    };
  }
}
