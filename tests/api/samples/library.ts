import { LIBRARY_CALLS } from '#contract/library.ts';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { fileForm, succeeded } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const letter = (name: string, fields = {}) => fileForm(simplePdf([['Letter']]), `${name}.pdf`, fields);

const plant =
  ({ createFolder, upload }: (typeof LIBRARY_CALLS)['study']) =>
  async ({ admin, orgId, studyId }: any) => {
    const at = ({ path }: { path: string }) => path.replace(':orgId', orgId).replace(':studyId', studyId);
    await succeeded(admin.post(at(createFolder), { path: '/', folderName: 'Plans' }));
    return (await succeeded(admin.post(at(upload), letter('Protocol', { path: '/Plans' })))).id;
  };

const PLANTED = { study: 'documentId', organisation: 'orgDocumentId', resource: 'resourceId' } as const;
const libraries = Object.entries(LIBRARY_CALLS).map(([library, calls]) => ({
  calls,
  planted: (PLANTED as any)[library],
}));

/** A record is planted for the calls whose sample function names it. */
const given = (planted: string, values: object) => Object.assign(() => values, { toString: () => planted });

export default {
  sharedBySites: libraries.flatMap(({ calls }) =>
    Object.values(calls).flatMap(({ name, method }) => (method === 'GET' ? [] : name)),
  ),
  records: Object.fromEntries(libraries.map(({ calls, planted }) => [planted, plant(calls)])),
  values: Object.fromEntries(
    libraries.flatMap(({ calls, planted }) =>
      Object.entries({
        upload: { path: '/Plans' },
        createFolder: { path: '/', folderName: 'Forms' },
        addLink: { path: '/Plans', linkURL: 'https://example.org' },
        renameFile: { path: '/Plans/Protocol.pdf', renameTo: 'Plan.pdf' },
        renameFolder: { path: '/Plans' },
        deleteFile: { path: '/Plans/Protocol.pdf' },
        deleteFolder: { path: '/Plans' },
      }).map(([call, values]) => [(calls as any)[call].name, given(planted, values)]),
    ),
  ),
  uploads: Object.fromEntries(
    libraries.flatMap(({ calls }) => [
      [calls.upload.name, () => letter('Letter')],
      [calls.addVersion.name, () => letter('Letter', { version: '1' })],
    ]),
  ),
} satisfies Samples;
