import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

interface Import {
  /** A path under src, or a package's name. */
  target: string;
  typeOnly: boolean;
}

const SOURCES = fs
  .readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll(path.sep, '/'))
  .filter((file) => /\.tsx?$/.test(file));

const read = (file: string) => fs.readFileSync(path.join('src', file), 'utf8');

function importsOf(file: string): Import[] {
  const statements = read(file).matchAll(
    /^(?:import|export)( type)?(?:[^;'=]*? from)? '([^']+)';|\bimport\('([^']+)'\)/gm,
  );
  return [...statements].map(([, type, fixed, lazy]) => {
    const name = fixed ?? lazy!;
    const target = name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name.replace(/^#/, '');
    return { target, typeOnly: Boolean(type) };
  });
}

const PURE = /^(domain\/|zod$|libphonenumber-js|csv-parse|syllable$|sanitize-html$|survey-core$)/;
const VIEW =
  /^(react$|react-dom|react-i18next$|i18next$|dayjs|wouter|@mantine\/|@tiptap\/|react-pdf|survey-|dompurify$|@tabler\/|@hello-pangea\/|@tanstack\/react-virtual$|ui\/|i18n\/|domain\/)/;
const SHARED_TYPES = /^(contract|machines|services)\//;
const CHART_DATA = /^machines\/registry\/(chart|wording)\.ts$/;
const BROWSER_ONLY = /^(app|screens|services|ui|machines\/workflows)\/|^(react|@mantine\/)/;
const DRIVER = /^(pg$|@electric-sql\/)/;

/** The first pattern that matches a file decides. `types` may be imported with `import type` alone. */
const RULES: { files: RegExp; may: RegExp[]; types?: RegExp; never?: RegExp[] }[] = [
  { files: /^domain\//, may: [PURE], types: /^i18n\/error-catalogue/ },
  { files: /^contract\//, may: [/^(contract\/|domain\/|zod$)/], types: /^machines\/lifecycles\// },
  {
    files: /^machines\/lifecycles\//,
    may: [/^(machines\/lifecycles\/|domain\/|xstate$)/],
    types: /^i18n\/error-catalogue/,
  },
  { files: /^machines\/inspection\//, may: [/^(machines\/|xstate$|@statelyai\/inspect$)/] },
  { files: /^machines\//, may: [/^(machines\/|domain\/|xstate(\/graph)?$)/], types: /^contract\// },
  {
    files: /^services\//,
    may: [/^(services\/|contract\/|domain\/|axios$|@tanstack\/react-query$|@stomp\/stompjs$|@azure\/msal-browser)/],
    types: /^zod$/,
  },
  { files: /^i18n\//, may: [/^(i18n\/|i18next$|react-i18next$|dayjs)/], types: /^(domain|machines)\// },
  { files: /^ui\//, may: [VIEW], never: [/^domain\/(?!platform\/)/] },
  { files: /^screens\/.*\/use-[\w-]+\.ts$/, may: [/./], never: [/^(server|app)\/|^node:|^axios$/] },
  // Charts are drawn in Node too, for the validation report.
  { files: /^screens\/workflows\/drawing\//, may: [/^(screens\/workflows\/drawing\/|react$|elkjs\/)/, CHART_DATA] },
  { files: /^screens\/workflows\//, may: [VIEW, /^screens\//, CHART_DATA], types: SHARED_TYPES },
  { files: /^screens\//, may: [VIEW, /^screens\//], types: SHARED_TYPES },
  { files: /^app\//, may: [/./], never: [/^server\/|^node:/] },
  { files: /^server\/platform\//, may: [/./], never: [BROWSER_ONLY, /^server\/(features|demo|cli)\//] },
  { files: /^server\//, may: [/./], never: [BROWSER_ONLY, DRIVER] },
];

function breaks(file: string, { target, typeOnly }: Import): boolean {
  const rule = RULES.find(({ files }) => files.test(file));
  if (!rule || rule.never?.some((pattern) => pattern.test(target))) return true;
  return !rule.may.some((pattern) => pattern.test(target)) && !(typeOnly && rule.types?.test(target));
}

test('every layer imports only what the architecture allows', () => {
  const all = SOURCES.flatMap((file) => importsOf(file).map((found) => ({ file, found })));
  expect(all.length).toBeGreaterThan(SOURCES.length);
  expect(
    all.filter(({ file, found }) => breaks(file, found)).map(({ file, found }) => `${file} imports ${found.target}`),
  ).toEqual([]);
});

test.each([
  ['screens/participants/list.tsx', 'services/participants.ts'],
  ['machines/workflows/boards/card-move.ts', 'react'],
  ['domain/participants/rules.ts', 'node:fs'],
  ['app/main.tsx', 'server/platform/settings.ts'],
  ['server/features/boards/store.ts', 'pg'],
])('the rules refuse %s importing %s', (file, target) => {
  expect(breaks(file, { target, typeOnly: false })).toBe(true);
});

test('a lifecycle has no clock, invocation or delay, so that the server can ask it', () => {
  const lifecycles = SOURCES.filter((file) => file.startsWith('machines/lifecycles/'));
  expect(lifecycles.filter((file) => /\b(invoke:|after:|Date\.now|new Date\b)/.test(read(file)))).toEqual([]);
});

test('every actor is started where the inspector can see it', () => {
  const starting = SOURCES.filter((file) => /\b(createActor|useMachine|useActor|useActorRef)\(/.test(read(file)));
  expect(
    starting.filter((file) => !importsOf(file).some(({ target }) => target === 'machines/inspection/tap.ts')),
  ).toEqual([]);
});
