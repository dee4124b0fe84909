import * as z from 'zod';
import { inAdmin, inOrganisation } from '#domain/access/permissions.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { SCAN_RESULTS } from '#domain/files/scan.ts';
import { storedFileSchema } from '#domain/files/stored-file.ts';
import { itemDescription, linkAddress } from '#domain/library/names.ts';
import {
  LIBRARIES,
  LIBRARY_RIGHTS,
  MAX_LIBRARY_MEGABYTES,
  MAX_RECENT_DAYS,
  RECENT_DAYS,
  type Library,
} from '#domain/library/rules.ts';
import { pagingFields, sortField } from '#domain/platform/paging.ts';
import { flag, version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const MAX_PATH_LENGTH = 4000;
const MAX_TEXT_LENGTH = 1000;
const MAX_VERSION = 1_000_000;
const path = z.string().max(MAX_PATH_LENGTH);
const name = z.string().max(MAX_TEXT_LENGTH);
const fileVersion = z.coerce.number<number>().int().min(1).max(MAX_VERSION);
const upload = { maxBytes: MAX_LIBRARY_MEGABYTES * MEGABYTE, isStreamed: true } as const;

/** A folder, a file or a link. `path` is its folder's, and `fullPath` its own. */
const itemSchema = z.object({
  id: z.string(),
  library: z.enum(LIBRARIES),
  name: z.string(),
  folderName: z.string().nullable(),
  filename: z.string().nullable(),
  directory: z.boolean(),
  attachmentType: z.enum(['FILE', 'LINK']).nullable(),
  path: z.string(),
  fullPath: z.string(),
  parentId: z.string().nullable(),
  description: z.string(),
  linkURL: z.string().nullable(),
  fileId: z.string().nullable(),
  contentType: z.string().nullable(),
  /** A folder's is that of all the files under it. */
  size: z.number(),
  malwareScanResult: z.enum(SCAN_RESULTS).nullable(),
  /** The malicious files at or under it. */
  alertCount: z.number(),
  /** Of the file's content. */
  version: z.number(),
  /** Of the details. */
  revision: z.number(),
  isFavourite: z.boolean(),
  thumbnailUrl: z.string().optional(),
  createdAt: z.string(),
  modifiedAt: z.string(),
  /** When the latest version was uploaded. */
  dateAdded: z.string(),
  addedBy: z.string().nullable(),
});
export type LibraryItem = z.infer<typeof itemSchema>;

export interface LibraryNode extends LibraryItem {
  files?: LibraryNode[];
}
const nodeSchema: z.ZodType<LibraryNode> = itemSchema.extend({
  get files() {
    return z.array(nodeSchema).optional();
  },
});

const versionSchema = storedFileSchema.extend({
  version: z.number(),
  dateAdded: z.string(),
  addedBy: z.string().nullable(),
});
export type LibraryVersion = z.infer<typeof versionSchema>;

/** `versions` has the newest first. `attachmentId` repeats `id`, and `fileName` is the latest version's name as uploaded. */
const detailsSchema = itemSchema.extend({
  attachmentId: z.string(),
  fileName: z.string(),
  versions: z.array(versionSchema),
});
export type LibraryDetails = z.infer<typeof detailsSchema>;

export const librarySort = sortField(['rank', 'name', 'size', 'modifiedAt', 'dateAdded']);
const listQuery = z.object({
  ...pagingFields,
  sort: librarySort.default('dateAdded,desc'),
  path: path.optional(),
  filter: name.optional(),
  favourites: flag.default(false),
  structured: flag.default(false),
  foldersOnly: flag.default(false),
});
export type LibraryQuery = z.output<typeof listQuery>;

const listSchema = z.object({
  content: z.array(nodeSchema),
  totalElements: z.number(),
  size: z.number(),
  /** Bytes in the whole library: its latest versions, and with them the earlier ones. */
  storage: z.object({ files: z.number(), latest: z.number(), withVersions: z.number() }),
});
export type LibraryList = z.infer<typeof listSchema>;

/** The path parameter that names an item. */
export const ITEM_PARAMETER = { study: 'documentId', organisation: 'orgDocumentId', resource: 'resourceId' } as const;

type Paths = Record<
  'list' | 'upload' | 'renameFile' | 'deleteFile' | 'createFolder' | 'renameFolder' | 'deleteFolder' | 'addLink',
  string
>;

// oxlint-disable-next-line typescript/explicit-function-return-type -- The inferred type is the contract.
function libraryCalls(library: Library, noun: string, base: string, paths: Paths) {
  const { see, edit, remove } = LIBRARY_RIGHTS[library];
  const at = (part: keyof Paths): string => `/org/:orgId/${base}/${paths[part]}`;
  const item: string = `${at('upload')}/:${ITEM_PARAMETER[library]}`;
  const renaming = {
    method: 'PATCH',
    permission: edit,
    query: z.object({ path, renameTo: name }),
    output: detailsSchema,
  } as const;
  const deleting = { method: 'DELETE', permission: remove, output: z.null() } as const;
  const adding = { method: 'POST', permission: edit, output: detailsSchema, status: 201 } as const;
  return {
    list: defineEndpoint({
      name: `list${noun}s`,
      summary:
        'Every file and link, or what the folder at `path` holds. `filter` searches names at any depth, and `structured` nests each folder’s `files`',
      method: 'GET',
      path: at('list'),
      permission: see,
      query: listQuery,
      output: listSchema,
    }),
    upload: defineEndpoint({
      ...adding,
      name: `add${noun}`,
      summary: 'Store a file of up to 500 MB in the folder at `path`, given in the query or the form',
      path: at('upload'),
      upload,
      query: z.object({ path: path.optional() }),
      body: z.object({ path: path.optional() }),
    }),
    createFolder: defineEndpoint({
      ...adding,
      name: `create${noun}Folder`,
      summary: 'Create a folder in the one at `path`',
      path: at('createFolder'),
      body: z.object({ path: path.optional(), folderName: name.default('') }),
    }),
    addLink: defineEndpoint({
      ...adding,
      name: `add${noun}WebLink`,
      summary: 'Add a link to a web page to the folder at `path`',
      path: at('addLink'),
      body: z.object({ path, name, linkURL: linkAddress, description: itemDescription.default('') }),
    }),
    renameFile: defineEndpoint({
      ...renaming,
      name: `rename${noun}`,
      summary: 'Rename a file or a link',
      path: at('renameFile'),
    }),
    renameFolder: defineEndpoint({
      ...renaming,
      name: `rename${noun}Folder`,
      summary: 'Rename a folder',
      path: at('renameFolder'),
    }),
    get: defineEndpoint({
      name: `get${noun}`,
      summary: 'A folder, a link, or a file with its versions',
      method: 'GET',
      path: item,
      permission: see,
      output: detailsSchema,
    }),
    link: defineEndpoint({
      name: `get${noun}Link`,
      summary: 'A five-minute link to the latest version, or to `version`',
      method: 'GET',
      path: `${item}/sas`,
      permission: see,
      query: linkQuery.extend({ version: fileVersion.optional() }),
      output: signedLinkSchema,
    }),
    addVersion: defineEndpoint({
      name: `update${noun}`,
      summary: 'Add a version after `version`, the latest that the caller knows of. Earlier ones are kept',
      method: 'PATCH',
      path: item,
      permission: edit,
      upload,
      body: z.object({ version: fileVersion }),
      output: detailsSchema,
    }),
    edit: defineEndpoint({
      name: `edit${noun}Details`,
      summary: 'Change the name, the description or a link’s address, as they were at `revision`',
      method: 'PATCH',
      path: `${item}/details`,
      permission: edit,
      body: z.object({
        revision: version,
        name: name.optional(),
        description: itemDescription.optional(),
        linkURL: linkAddress.optional(),
      }),
      output: detailsSchema,
    }),
    favourite: defineEndpoint({
      name: `favour${noun}`,
      summary: 'Add to the caller’s favourites, or remove from them',
      method: 'PUT',
      path: `${item}/favourite`,
      permission: see,
      body: z.object({ isFavourite: z.boolean() }),
      output: z.null(),
    }),
    delete: defineEndpoint({
      ...deleting,
      name: `delete${noun}`,
      summary: 'Hide an item and all that is under it',
      path: item,
    }),
    deleteFile: defineEndpoint({
      ...deleting,
      name: `delete${noun}ByPath`,
      summary: 'Hide a file or a link. Its versions and history are kept',
      path: at('deleteFile'),
      query: z.object({ path }),
    }),
    deleteFolder: defineEndpoint({
      ...deleting,
      name: `delete${noun}Folder`,
      summary: 'Hide a folder and all that is under it',
      path: at('deleteFolder'),
      query: z.object({ path }),
    }),
  };
}

const SHARED_PATHS: Paths = {
  list: 'files',
  upload: 'files',
  renameFile: 'files/rename',
  deleteFile: 'files/delete',
  createFolder: 'folder',
  renameFolder: 'folder/rename',
  deleteFolder: 'folder',
  addLink: 'link',
};

export const studyLibrary = libraryCalls('study', 'StudyAttachment', 'study/:studyId', {
  list: 'attachments',
  upload: 'attachment',
  renameFile: 'rename-file',
  deleteFile: 'attachment/delete',
  createFolder: 'create-folder',
  renameFolder: 'rename-folder',
  deleteFolder: 'delete-folder',
  addLink: 'attachment/link',
});
export const organisationLibrary = libraryCalls(
  'organisation',
  'OrganisationDocument',
  'document-library',
  SHARED_PATHS,
);
export const resourceLibrary = libraryCalls('resource', 'Resource', 'resource-library', SHARED_PATHS);
export const LIBRARY_CALLS = { study: studyLibrary, organisation: organisationLibrary, resource: resourceLibrary };

export const searchStudyAttachments = defineEndpoint({
  ...studyLibrary.list,
  name: 'searchStudyAttachments',
  path: '/org/:orgId/study/:studyId/attachments/search',
});

export const listAdminStudyAttachments = defineEndpoint({
  ...studyLibrary.list,
  name: 'listAdminStudyAttachments',
  path: '/org/:orgId/admin/study/:studyId/attachments',
  permission: inAdmin('ADMIN_STUDY:VIEW'),
});

const recent = {
  method: 'GET',
  query: z.object({ days: z.coerce.number<number>().int().min(1).max(MAX_RECENT_DAYS).default(RECENT_DAYS) }),
  output: z.array(itemSchema),
} as const;

export const listRecentStudyDocuments = defineEndpoint({
  ...recent,
  name: 'listRecentStudyDocuments',
  summary: 'The newest 50 of the files and links that a study’s library gained in the last `days`',
  path: '/org/:orgId/study/:studyId/attachments/recent',
  permission: LIBRARY_RIGHTS.study.see,
});

export const listRecentDocuments = defineEndpoint({
  ...recent,
  name: 'listRecentDocuments',
  summary: 'The newest 50 of the files and links that the organisation’s two libraries gained in the last `days`',
  path: '/org/:orgId/dashboard/attachments/recent',
  permission: inOrganisation('DOCUMENT_LIBRARY:VIEW', 'RESOURCE_LIBRARY:VIEW'),
});
