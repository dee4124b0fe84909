import type { Generated } from 'kysely';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    libraryItems: {
      id: Generated<string>;
      library: 'study' | 'organisation' | 'resource';
      studyId: string | null;
      parentId: string | null;
      kind: 'folder' | 'file' | 'link';
      name: string;
      description: Generated<string>;
      linkUrl: string | null;
      fileId: string | null;
      version: Generated<number>;
      createdAt: Instant;
      modifiedAt: Generated<string>;
      deletedAt: string | null;
    };
    libraryVersions: { itemId: string; number: number; fileId: string };
    libraryFavourites: { userId: Generated<string>; itemId: string; isFavourite: boolean };
  }
}
