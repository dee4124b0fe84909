import { inOrganisation, inStudy, type Rule } from '../access/permissions.ts';

export const LIBRARIES = ['study', 'organisation', 'resource'] as const;
export type Library = (typeof LIBRARIES)[number];

/** One library. Only a study's has a `studyId`. */
export interface Shelf {
  library: Library;
  studyId?: string;
}

export const ROOT = '/';
export const MAX_LIBRARY_MEGABYTES = 500;
export const MAX_LIBRARY_ITEMS = 20_000;
export const MAX_FOLDER_DEPTH = 12;
export const MAX_THUMBNAIL_MEGABYTES = 5;
export const RECENT_DAYS = 120;
export const MAX_RECENT_DAYS = 3650;

const rightsOf = (where: typeof inStudy, page: 'DOCUMENT_LIBRARY' | 'RESOURCE_LIBRARY'): Rights => ({
  see: where(`${page}:VIEW`),
  edit: where(`${page}:CONTRIBUTE`, `${page}:OWN`),
  remove: where(`${page}:OWN`),
});
type Rights = Record<'see' | 'edit' | 'remove', Rule>;

export const LIBRARY_RIGHTS: Record<Library, Rights> = {
  study: rightsOf(inStudy, 'DOCUMENT_LIBRARY'),
  organisation: rightsOf(inOrganisation, 'DOCUMENT_LIBRARY'),
  resource: rightsOf(inOrganisation, 'RESOURCE_LIBRARY'),
};

export const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);
export const pathOf = (segments: readonly string[]): string => ROOT + segments.join('/');

const RANKED_TYPES = [/^application\/pdf$/, /^image\//, /^video\//, /^audio\//, /^text\//, /^application\//];

/** The lower comes first: folders, PDFs, images, video, audio, text, other documents, the rest. */
export function rankOf({ directory, contentType }: { directory: boolean; contentType: string | null }): number {
  if (directory) return 0;
  const index = RANKED_TYPES.findIndex((pattern) => pattern.test(contentType ?? ''));
  return 1 + (index < 0 ? RANKED_TYPES.length : index);
}

/** The address, under `/crm`, that opens a folder, with an item's details beside it. */
export function libraryAddress({ library, studyId }: Shelf, path: string, fileId?: string): string {
  const query = new URLSearchParams({
    path,
    ...(fileId && { fileId }),
    ...(library === 'resource' && { perameter: '1' }),
  });
  return `${library === 'study' ? `/study/${studyId}` : '/org'}/document-library?${query}`;
}
