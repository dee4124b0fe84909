import { csvLine, writeCsv } from '../platform/csv.ts';
import { rowsIn, valueIn, type Item, type Value } from './items.ts';
import { signatureInForce, type ExportedForm, type ExportedSubmission, type StudyDescription } from './study-data.ts';

interface FixedColumn {
  name: string;
  label: string;
  read: (submission: ExportedSubmission, row: number) => Value | null | undefined;
}

const fixed = (name: string, label: string, read: FixedColumn['read']): FixedColumn => ({ name, label, read });
const KEYS = [
  fixed('subjectId', 'Screening number', (one) => one.subjectId),
  fixed('participantId', 'The participant’s id', (one) => one.participantId),
  fixed('site', 'Site code', (one) => one.siteCode),
  fixed('visit', 'Visit', (one) => one.visit.name),
  fixed('visitDate', 'The day on which the visit took place', (one) => one.visitDate),
  fixed('occurrence', 'Which filling-in of the form, from 1', (one) => one.occurrence),
  fixed('submissionId', 'Joins a repeating section’s rows to their form', (one) => one.submissionId),
  fixed('formVersion', 'The version that the answers were given on', (one) => one.version.label),
  fixed('state', 'draft, submitted, issue or completed', (one) => one.state),
  fixed('submittedAt', 'In UTC', (one) => one.submittedAt),
  fixed('signedBy', 'The signature in force', (one) => signatureInForce(one)?.signerName),
  fixed('signedAt', 'In UTC', (one) => signatureInForce(one)?.signedAt),
  fixed('restricted', '1 for a restricted profile, whose free text is left out', (one) => Number(one.isRestricted)),
];
const IDENTIFIERS = [
  fixed('firstName', 'First name', (one) => one.person?.firstName),
  fixed('lastName', 'Last name', (one) => one.person?.lastName),
  fixed('dob', 'Date of birth', (one) => one.person?.dob),
];
const ROW = fixed('row', 'The row of the repeating section, from 1', (_, row) => row + 1);
const FIXED_NAMES = new Set([...KEYS, ...IDENTIFIERS, ROW].map(({ name }) => name.toLowerCase()));

const headerOf = (name: string): string => (FIXED_NAMES.has(name.toLowerCase()) ? `_${name}` : name);

/** One CSV file: a form across its versions, or one of its repeating sections. */
export interface DataTable {
  fileName: string;
  form: ExportedForm;
  header: string;
  linesOf: (submission: ExportedSubmission) => string;
  codebook: string[][];
}

function describe({ label, type, codes, question }: Item): string[] {
  const { unit, min, max, expression } = question as { unit?: string; min?: Value; max?: Value; expression?: string };
  const isCount = question.type === 'file' || question.type === 'signaturepad';
  const kind = question.type === 'expression' ? 'calculated' : isCount ? 'number of files' : type;
  const choices = codes?.map((one) => `${one.code} = ${one.label}`).join(' | ');
  const required = question.isRequired ? 'always' : question.requiredIf;
  return [label, kind, unit, choices, min, max, required, question.visibleIf, expression].map((cell) =>
    String(cell ?? ''),
  );
}

function tableOf(form: ExportedForm, section: string | undefined, leading: FixedColumn[]): DataTable {
  const fileName = `${form.key}${section ? `.${section}` : ''}.csv`;
  const itemsIn = new Map(
    form.versions.map((version) => [
      version,
      new Map(version.items.filter((item) => item.section === section).map((item) => [item.name, item])),
    ]),
  );
  // In the newest version's order, then what only older ones had.
  const names = [...new Set([...itemsIn.values()].reverse().flatMap((items) => [...items.keys()]))];
  const codebook = names.flatMap((name) => {
    const meanings = new Map<string, { cells: string[]; versions: string[] }>();
    for (const [{ label }, items] of itemsIn) {
      const item = items.get(name);
      if (!item) continue;
      const cells = describe(item);
      const key = JSON.stringify(cells);
      meanings.set(key, { cells, versions: [...(meanings.get(key)?.versions ?? []), label] });
    }
    return [...meanings.values()].map(({ cells, versions }) => [
      fileName,
      form.name,
      headerOf(name),
      versions.join(' '),
      ...cells,
    ]);
  });
  return {
    fileName,
    form,
    codebook,
    header: writeCsv([[...leading.map(({ name }) => name), ...names.map(headerOf)]]),
    linesOf: (submission) => {
      const items = names.map((name) => itemsIn.get(submission.version)?.get(name));
      const rows = items.some(Boolean) || !section ? rowsIn(submission.answers, section) : [];
      return rows
        .map((row, index) =>
          csvLine([
            ...leading.map(({ read }) => read(submission, index) ?? ''),
            ...items.map((item) => (item && valueIn(row, item)) ?? ''),
          ]),
        )
        .join('');
    },
  };
}

const leadingOf = ({ hasIdentifiers }: StudyDescription): FixedColumn[] => [
  ...KEYS,
  ...(hasIdentifiers ? IDENTIFIERS : []),
];

export const tablesOf = (study: StudyDescription): DataTable[] =>
  study.forms.flatMap((form) => {
    const sections = new Set([undefined, ...form.versions.flatMap(({ items }) => items.map(({ section }) => section))]);
    return [...sections].map((section) => tableOf(form, section, [...leadingOf(study), ...(section ? [ROW] : [])]));
  });

const CODEBOOK_HEADER = 'file form column versions label type unit choices min max required shownIf calculation'.split(
  ' ',
);

/** A column has a line for each meaning that it has had. */
export const codebookOf = (study: StudyDescription, tables: DataTable[]): string =>
  writeCsv([
    CODEBOOK_HEADER,
    ...[...leadingOf(study), ROW].map(({ name, label }) =>
      CODEBOOK_HEADER.map((column) => ({ column: name, label })[column] ?? ''),
    ),
    ...tables.flatMap(({ codebook }) => codebook),
  ]);
