import { MAX_FORM_NAME_LENGTH } from '../../forms/limits.ts';
import { MAX_IMPORTED_FORMS } from '../limits.ts';
import { nameGiver } from '../names.ts';
import { repair, type Draft } from '../repair.ts';
import { shorten, Unreadable, warnInto, type ImportedForms, type Warning } from '../report.ts';
import { readFields, type Field } from './fields.ts';
import { elementOf, labelOf } from './question.ts';
import type { Surroundings } from './translate-logic.ts';

type Named = Field & { name: string };

function titleOf(form: string): string {
  const words = form.replaceAll('_', ' ').trim() || form;
  return shorten(words.charAt(0).toUpperCase() + words.slice(1), MAX_FORM_NAME_LENGTH);
}

/** A header starts a section. A matrix is a section too, so that each row keeps its own variable, rule and history. */
function layOut(
  fields: Named[],
  aroundOf: (field: Named) => Surroundings,
  giveName: (wanted: string) => string,
): Draft[] {
  const page: Draft[] = [];
  let section = page;
  let list = page;
  function open(parent: Draft[], name: string, title: string | undefined): Draft[] {
    const elements: Draft[] = [];
    parent.push({ type: 'panel', name: giveName(name), title, elements });
    return elements;
  }
  fields.forEach((field, index) => {
    const around = aroundOf(field);
    const title = labelOf(field.section, around);
    const startsMatrix = field.matrix && field.matrix !== fields[index - 1]?.matrix;
    if (field.section) section = startsMatrix ? page : open(page, `section_${field.name}`, title);
    if (startsMatrix) list = open(section, field.matrix, title);
    else if (field.section || !field.matrix) list = section;
    if (field.name !== field.variable) around.note('FormImportRenamed', { name: field.name });
    list.push(elementOf(field, field.name, around));
  });
  return page;
}

/** A form for each instrument. A rule that reads another instrument reads the person's latest answer there. */
export function readDictionary(bytes: Uint8Array): ImportedForms {
  const { fields, unreadColumns, ignoredLines } = readFields(bytes);
  const nameless = fields.find(({ variable, form }) => !variable || !form);
  if (nameless) throw new Unreadable('FormImportNameMissing', { line: nameless.line });
  const giveName = nameGiver(fields.map(({ variable }) => variable));
  const named = fields.map((field) => ({ ...field, name: giveName(field.variable) }));
  const byVariable = new Map(named.toReversed().map((field) => [field.variable.toLowerCase(), field]));
  const instruments = [...new Set(fields.map(({ form }) => form))];
  if (instruments.length > MAX_IMPORTED_FORMS)
    throw new Unreadable('FormImportTooManyForms', { max: MAX_IMPORTED_FORMS });

  const warnings: Warning[] = [];
  for (const column of unreadColumns) warnInto(warnings, '')(column, 'FormImportColumnIgnored');
  if (ignoredLines.length > 0) warnInto(warnings, '')('', 'FormImportLinesIgnored', { lines: ignoredLines.join(', ') });
  const forms = instruments.map((form) => {
    const name = titleOf(form);
    const warn = warnInto(warnings, name);
    const find: Surroundings['find'] = (variable) => {
      const field = byVariable.get(variable.toLowerCase());
      return field && field.type !== 'descriptive' ? { ...field, isOwn: field.form === form } : undefined;
    };
    const own = named.filter((field) => field.form === form);
    const elements = layOut(own, ({ variable }) => ({ find, note: (...note) => warn(variable, ...note) }), giveName);
    return { name, json: repair(name, { pages: [{ name: 'page1', elements }] }, warn) };
  });
  return { forms, warnings };
}
