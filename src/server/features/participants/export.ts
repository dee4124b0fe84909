import { FIELD_NAMES, type FieldName, type Participant } from '#domain/participants/participant.ts';
import { writeCsv } from '#domain/platform/csv.ts';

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

/** Headed with the field names, so that the import reads the file back. */
export function participantsCsv(participants: readonly Participant[]): string {
  const rows = participants.map((participant) => [
    participant.participantId,
    ...FIELD_NAMES.map((field) => cellOf(participant, field)),
    participant.trials.map(({ studyName }) => studyName).join('; '),
    participant.dateAdded,
  ]);
  return writeCsv([['participantId', ...FIELD_NAMES, 'studies', 'dateAdded'], ...rows]);
}
