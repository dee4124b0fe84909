import { randomUUID } from 'node:crypto';
import type { Scope } from '../platform/access/member.ts';
import type { FileStore } from '../platform/file-store.ts';
import { storeDemoFile } from './files.ts';
import type { Random } from './random.ts';
import { simplePdf } from './simple-pdf.ts';

const CARDS_WITH_COMMENTS = 60;
const PEOPLE_WITH_FILES = 8;
const ON_CARDS = [
  '<p>Asked about <strong>travel costs</strong>. Told them that parking and mileage are paid back.</p>',
  '<p>Still needed before the screening visit:</p><ul><li><p>latest blood work</p></li><li><p>list of medications</p></li></ul>',
  '<p>Their family doctor supports taking part, and will send the chart this week.</p>',
  '<p>Can come in on <em>Tuesday and Thursday mornings</em> only.</p>',
];
const ON_PEOPLE = [
  '<p>Hard of hearing: speak slowly on the phone, or write.</p>',
  '<p>Would like a relative to come to any visit.</p>',
];
const LETTER = [
  [
    'Referral letter (invented for the demo)',
    '',
    'Please consider my patient for your study.',
    'Their condition has been stable for six months.',
  ],
  ['Current medications', '', 'Metformin 500 mg, twice a day', 'Ramipril 5 mg, once a day'],
];
const RESULTS = [['Laboratory results (invented for the demo)', '', 'HbA1c: 7.9 %', 'eGFR: 74 mL/min/1.73 m2']];

async function attachPdf(
  { sql }: Scope,
  files: FileStore,
  participantId: string,
  name: string,
  versions: string[][][],
): Promise<void> {
  const attachmentId = randomUUID();
  let fileId = '';
  for (const [index, pages] of versions.entries()) {
    const facts = { participantId, attachmentId, attachmentVersion: index + 1, contentType: 'application/pdf' };
    ({ id: fileId } = await storeDemoFile(sql, files, { ...facts, name, content: simplePdf(pages) }));
  }
  await sql
    .insertInto('attachments')
    .values({ id: attachmentId, participantId, name, fileId, version: versions.length })
    .execute();
}

/** Comments on the newest of one site's cards that are in progress, and documents for the first few of those people. */
export async function seedCommentsAndFiles(
  scope: Scope,
  files: FileStore,
  siteId: string,
  random: Random,
): Promise<void> {
  const cards = await scope.sql
    .selectFrom('enrolments')
    .select(['id as cardId', 'participantId', 'studyId', 'siteId', 'stageEnteredAt as createdAt'])
    .where('siteId', '=', siteId)
    .where('state', 'in', ['contacted', 'prescreening', 'screening'])
    .orderBy('stageEnteredAt', 'desc')
    .limit(CARDS_WITH_COMMENTS)
    .execute();
  if (cards.length === 0) return;
  const onCards = cards.map((card) => ({ ...card, commentText: random.pick(ON_CARDS) }));
  const onPeople = cards
    .filter(() => random.chance(0.4))
    .map(({ participantId, createdAt }) => ({ participantId, createdAt, commentText: random.pick(ON_PEOPLE) }));
  await scope.sql
    .insertInto('comments')
    .values([...onCards, ...onPeople])
    .execute();
  for (const { participantId } of cards.slice(0, PEOPLE_WITH_FILES)) {
    await attachPdf(scope, files, participantId, 'Referral letter.pdf', [LETTER.slice(0, 1), LETTER]);
    await attachPdf(scope, files, participantId, 'Laboratory results.pdf', [RESULTS]);
  }
}
