import { sql as raw } from 'kysely';
import * as contract from '#contract/library.ts';
import { allows } from '#domain/access/permissions.ts';
import { LIBRARIES, LIBRARY_RIGHTS, type Library, type Shelf } from '#domain/library/rules.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { auditedLink } from '../files/documents.ts';
import { readFile } from '../files/download.ts';
import {
  addFile,
  addItem,
  addLooseFile,
  addVersion,
  editItem,
  hideItem,
  holdLibrary,
  itemAt,
  type Held,
} from './changes.ts';
import { readContents, readDetails } from './contents.ts';
import { listLibrary, listRecent } from './listing.ts';

type Params = Partial<Record<string, string>>;

function routesOf(library: Library): Route[] {
  const calls = contract.LIBRARY_CALLS[library];
  const shelfIn = ({ studyId }: Params): Shelf => ({ library, studyId });
  const idIn = (params: Params): string | undefined => params[contract.ITEM_PARAMETER[library]];
  const hold = (scope: RequestScope, params: Params): Promise<Held> => holdLibrary(scope, shelfIn(params));
  return [
    route(calls.list, (scope, { params, query }) => listLibrary(scope, shelfIn(params), query)),

    route(calls.get, (scope, { params }) => readDetails(scope, shelfIn(params), idIn(params))),

    route(calls.link, async (scope, { params, query }) => {
      const { id, versions, version: latest } = await readDetails(scope, shelfIn(params), idIn(params));
      const { fileId } = found(versions.find(({ version }) => version === (query.version ?? latest)));
      return auditedLink(scope, await readFile(scope.sql, fileId), query.purpose, {
        recordType: 'library_items',
        recordId: id,
      });
    }),

    route(calls.upload, async (scope, { params, query, body, file }) => {
      const [held, path] = [await hold(scope, params), query.path ?? body.path];
      return library === 'study' && path === undefined ? addLooseFile(held, file) : addFile(held, path, file);
    }),

    route(calls.createFolder, async (scope, { params, body }) =>
      addItem(await hold(scope, params), body.path, { kind: 'folder', name: body.folderName }),
    ),

    route(calls.addLink, async (scope, { params, body: { path, linkURL, ...fields } }) =>
      addItem(await hold(scope, params), path, { ...fields, kind: 'link', linkUrl: linkURL }),
    ),

    route(calls.addVersion, async (scope, { params, body, file }) => {
      const held = await hold(scope, params);
      return addVersion(held, held.contents.withId(idIn(params)), body.version, file);
    }),

    route(calls.edit, async (scope, { params, body }) => {
      const held = await hold(scope, params);
      return editItem(held, held.contents.withId(idIn(params)), body.revision, body);
    }),

    ...[calls.renameFile, calls.renameFolder].map((endpoint) =>
      route(endpoint, async (scope, { params, query }) => {
        const held = await hold(scope, params);
        const item = itemAt(held, query.path, endpoint === calls.renameFolder);
        return editItem(held, item, item.revision, { name: query.renameTo });
      }),
    ),

    route(calls.favourite, async (scope, { params, body }) => {
      const { id } = (await readContents(scope, shelfIn(params))).withId(idIn(params));
      await raw`
        insert into library_favourites (item_id, is_favourite) values (${id}, ${body.isFavourite})
        on conflict (user_id, item_id) do update set is_favourite = excluded.is_favourite`.execute(scope.sql);
      return null;
    }),

    route(calls.delete, async (scope, { params }) => {
      const held = await hold(scope, params);
      return hideItem(held, held.contents.withId(idIn(params)));
    }),

    ...[calls.deleteFile, calls.deleteFolder].map((endpoint) =>
      route(endpoint, async (scope, { params, query }) => {
        const held = await hold(scope, params);
        return hideItem(held, itemAt(held, query.path, endpoint === calls.deleteFolder));
      }),
    ),
  ];
}

export const libraryRoutes: Route[] = [
  ...LIBRARIES.flatMap(routesOf),

  ...[contract.searchStudyAttachments, contract.listAdminStudyAttachments].map((endpoint) =>
    route(endpoint, (scope, { params: { studyId }, query }) =>
      listLibrary(scope, { library: 'study', studyId }, query),
    ),
  ),

  route(contract.listRecentStudyDocuments, (scope, { params: { studyId }, query }) =>
    listRecent(scope, [{ library: 'study', studyId }], query.days),
  ),

  route(contract.listRecentDocuments, (scope, { query }) => {
    const seen = (['organisation', 'resource'] as const).filter((library) =>
      allows(scope.member.grants, LIBRARY_RIGHTS[library].see),
    );
    return listRecent(
      scope,
      seen.map((library) => ({ library })),
      query.days,
    );
  }),
];
