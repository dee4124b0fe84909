import { Readable } from 'node:stream';
import { sql as raw } from 'kysely';
import { exportParticipants } from '#contract/participants.ts';
import { MAX_EXPORT_ROWS } from '#domain/participants/limits.ts';
import { FIELD_NAMES, type FieldName, type Participant } from '#domain/participants/participant.ts';
import { csvLine, writeCsv } from '#domain/platform/csv.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope } from '#server/platform/http/route.ts';
import { findParticipantIds } from './list.ts';
import { participantColumns, toParticipants, type ParticipantRow } from './rows.ts';
import { todayFor } from './store.ts';
import { maySeeParticipant } from './visibility.ts';

const BATCH_SIZE = 1000;

/** All that a locked profile gives to an export. */
const CODED_FIELDS: readonly FieldName[] = [
  'gender',
  'clinicalSex',
  'deceased',
  'restrictedProfile',
  'ecogScore',
  'height',
  'heightUnit',
  'weight',
  'weightUnit',
  'bsa',
];

function cellOf(participant: Participant, field: FieldName): string {
  if (participant.redacted && !CODED_FIELDS.includes(field)) return '';
  if (field === 'tags') return participant.tags.join('; ');
  if (field === 'conditions') {
    return participant.conditions
      .map(({ displayName, code }) => (code ? `${displayName} [${code}]` : displayName))
      .join('; ');
  }
  return String(participant[field] ?? '');
}

const lineOf = (participant: Participant): string =>
  csvLine([
    participant.participantId,
    ...FIELD_NAMES.map((field) => cellOf(participant, field)),
    participant.trials.map(({ studyName }) => studyName).join('; '),
    participant.dateAdded,
  ]);

/** Headed with the field names, so that the import reads the file back. Each batch is read with the access that then stands. */
async function* linesOf({ readLater }: RequestScope, ids: readonly string[]): AsyncGenerator<string> {
  yield writeCsv([['participantId', ...FIELD_NAMES, 'studies', 'dateAdded']]);
  for (let from = 0; from < ids.length; from += BATCH_SIZE) {
    const batch = ids.slice(from, from + BATCH_SIZE);
    yield await readLater(async ({ sql, member }) => {
      requirePermission(member, exportParticipants.permission);
      const { rows } = await raw<ParticipantRow>`
        select ${participantColumns(member)}
        from unnest(${batch}::uuid[]) with ordinality wanted (id, place) join participants p on p.id = wanted.id
        where p.deleted_at is null and ${maySeeParticipant(member)} order by wanted.place`.execute(sql);
      return toParticipants(member, rows).map(lineOf).join('');
    });
  }
}

export const exportRoute = route(exportParticipants, async (scope, { body }) => {
  const ids = await findParticipantIds(scope, body, MAX_EXPORT_ROWS + 1);
  if (ids.length > MAX_EXPORT_ROWS) throw new Problem(422, 'ExportTooLarge', { max: MAX_EXPORT_ROWS });
  scope.audit({ action: 'export', recordType: 'participants', seenParticipantIds: ids });
  return {
    fileName: `participants-${todayFor(scope.member)}.csv`,
    content: Readable.from(linesOf(scope, ids), { objectMode: false }),
  };
});
