import * as contract from '#contract/imports.ts';
import { cancelUserImport, importUsers } from '#contract/user-imports.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { importParticipantFile } from './import-participants.ts';
import { importUserFile, withdrawUserImport } from './import-users.ts';
import * as store from './store.ts';
import { undoBatch } from './undo.ts';

export const importRoutes: Route[] = [
  {
    ...route(contract.importParticipants, importParticipantFile),
    maxUploadMegabytes: (settings) => settings.IMPORT_MAX_MEGABYTES,
  },

  { ...route(importUsers, importUserFile), maxUploadMegabytes: (settings) => settings.IMPORT_MAX_MEGABYTES },
  route(cancelUserImport, (scope, { body }) => withdrawUserImport(scope, body.attemptKey)),

  route(contract.listImportBatches, (scope, { query }) => store.listBatches(scope, query)),

  route(contract.undoImport, async (scope, { params, body }) => {
    await store.awaitTurn(scope);
    const batch = found(await store.readBatch(scope, params.batchId));
    if (batch.undoneAt) throw new Problem(409, 'ImportAlreadyUndone');
    if (!batch.mayUndo) throw new Problem(403, 'NotAllowed');
    return undoBatch(scope, batch.batchId, body.reason);
  }),

  route(contract.cancelImport, async (scope, { body: { attemptKey } }) => {
    await store.awaitTurn(scope);
    const batch = await store.readAttempt(scope, attemptKey);
    if (batch?.mayUndo) return undoBatch(scope, batch.batchId, 'Import cancelled');
    await store.insertBatch(scope, { fileName: '', imported: 0, skipped: 0, refused: 0, attemptKey });
    return { removed: 0, kept: [] };
  }),
];
