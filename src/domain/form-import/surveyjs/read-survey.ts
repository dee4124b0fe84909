import { PROPERTIES_OF } from '../../forms/definition.ts';
import { textIn } from '../../forms/elements.ts';
import { MAX_ELEMENTS, MAX_FORM_NAME_LENGTH } from '../../forms/limits.ts';
import { jsonSizeFault } from '../../imports/json-size.ts';
import { isStorableText } from '../../platform/text.ts';
import { displayHtml, plainLabel } from '../markup.ts';
import { nameGiver } from '../names.ts';
import { repair, type Draft } from '../repair.ts';
import { shorten, Unreadable, warnInto, type ImportedForms, type Note, type Warn, type Warning } from '../report.ts';
import { isDraft, listOf, modernise, withCurrentNames } from './modernise.ts';

const MAX_NESTING = 40;
const PAGE_PROPERTIES = ['name', 'title', 'description', 'visibleIf', 'elements'];
const VARIABLE = /\{(panel\.|row\.)?([^{}]{1,300})\}/gi;

const nestsWithin = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' || (depth > 0 && Object.values(value ?? {}).every((item) => nestsWithin(item, depth - 1)));

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  return isDraft(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]))
    : value;
}

function parse(text: string): Draft {
  const fault = jsonSizeFault(text);
  if (fault) throw new Unreadable(fault.code, fault.params);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    if (!position) throw new Unreadable('FormJsonInvalid');
    throw new Unreadable('FormImportJsonInvalid', { line: text.slice(0, Number(position)).split('\n').length });
  }
  if (!isDraft(json) || !(json.pages ?? json.elements ?? json.questions) || !nestsWithin(json, MAX_NESTING))
    throw new Unreadable('FormImportUnknownFormat');
  const storable = (one: string): string =>
    isStorableText(one) ? one : one.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');
  return withCurrentNames(mapTexts(json, storable) as Draft);
}

function keepKnown(given: Draft, known: readonly string[], note: Note): Draft {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  const unknown = entries.map(([key]) => key).filter((key) => !known.includes(key));
  if (unknown.length > 0) note('FormImportPropertiesLeftOut', { properties: [...new Set(unknown)].join(', ') });
  const kept = Object.fromEntries(entries.filter(([key]) => known.includes(key)));
  for (const key of ['title', 'description', 'text']) kept[key] = mapTexts(kept[key], (text) => plainLabel(text, note));
  kept.html = mapTexts(kept.html, (html) => displayHtml(html, note));
  return kept;
}

function choicesOf(given: unknown, note: Note): Draft[] {
  const seen = new Set<string>();
  return listOf(given).flatMap((item) => {
    // Early versions wrote "code|label".
    const [value, text] = typeof item === 'string' ? item.split(/\|(.*)/s) : [item];
    const choice = keepKnown(isDraft(item) ? item : { value, text }, ['value', 'text'], note);
    const key = typeof choice.value === 'string' ? choice.value.toLowerCase() : JSON.stringify(choice.value);
    if (seen.size < seen.add(key).size) return [choice];
    note('FormImportChoiceLeftOut', { value: JSON.stringify(item) });
    return [];
  });
}

class SurveyReader {
  /** By the lower-case name in the file, because SurveyJS ignores case in a rule. */
  private readonly names = new Map<string, string>();
  private readonly giveName = nameGiver([]);
  private readonly warn: Warn;
  private count = 0;

  constructor(warn: Warn) {
    this.warn = warn;
  }

  elements(given: unknown): Draft[] {
    return listOf(given).map((item) => this.element(isDraft(item) ? item : { title: JSON.stringify(item) }));
  }

  private element(given: Draft): Draft {
    this.count += 1;
    if (this.count > MAX_ELEMENTS) throw new Unreadable('FormTooManyQuestions', { max: MAX_ELEMENTS });
    const original = (typeof given.name === 'string' && given.name.trim()) || `question${this.count}`;
    const note: Note = (...noted) => this.warn(original, ...noted);
    const modern = modernise(given, note);
    const name = this.giveName(original);
    if (!this.names.has(original.toLowerCase())) this.names.set(original.toLowerCase(), name);
    if (name !== original) {
      note('FormImportRenamed', { name });
      // Without a title, SurveyJS shows the name.
      if (modern.type !== 'html' && modern.type !== 'panel')
        modern.title = isDraft(modern.title) ? { default: original, ...modern.title } : (modern.title ?? original);
    }
    const element = keepKnown({ ...modern, name }, PROPERTIES_OF[modern.type as keyof typeof PROPERTIES_OF], note);
    for (const key of ['choices', 'rows', 'columns']) if (element[key]) element[key] = choicesOf(element[key], note);
    if (element.type === 'panel') element.elements = this.elements(element.elements);
    if (element.type === 'paneldynamic') element.templateElements = this.rowOf(this.elements(element.templateElements));
    return element;
  }

  /** A repeating section holds no section, so the questions of one join its row. */
  private rowOf(elements: Draft[]): Draft[] {
    return elements.flatMap((element) => {
      const inner = (element.elements ?? element.templateElements) as Draft[] | undefined;
      if (inner) this.warn(element.name as string, 'FormImportSectionUnwrapped');
      return inner ? this.rowOf(inner) : [element];
    });
  }

  /** Makes rules and piped answers follow the questions that were renamed. */
  followNames(text: string): string {
    return text.replace(VARIABLE, (whole, inRow: string | undefined, path: string) => {
      const head = this.names.has(path.trim().toLowerCase()) ? path : (path.split(/[.[]/)[0] ?? '');
      const name = this.names.get(head.trim().toLowerCase());
      return name ? `{${inRow ? 'panel.' : ''}${name}${path.slice(head.length)}}` : whole;
    });
  }
}

export function readSurveyJs(text: string, fileName: string): ImportedForms {
  const { pages, elements, calculatedValues, ...settings } = parse(text);
  const warnings: Warning[] = [];
  const warn = warnInto(warnings, '');
  const reader = new SurveyReader(warn);
  const hidden = listOf(calculatedValues)
    .filter(isDraft)
    .map((value) => ({ ...value, type: 'expression', visible: false }));
  const given = [...listOf(pages), ...(elements ? [{ elements }] : [])];
  const read = given.map((item, index) => {
    const page = withCurrentNames(isDraft(item) ? item : { elements: item });
    const name = shorten((typeof page.name === 'string' && page.name) || `page${index + 1}`, 100);
    const kept = keepKnown({ ...page, name }, PAGE_PROPERTIES, (...note) => warn(name, ...note));
    return {
      ...kept,
      elements: reader.elements([...listOf(kept.elements), ...(index === given.length - 1 ? hidden : [])]),
    };
  });
  if (read.every((page) => page.elements.length === 0)) throw new Unreadable('FormImportNoQuestions');
  const draft = { ...keepKnown(settings, ['title', 'description'], (...note) => warn('', ...note)), pages: read };
  const stem = fileName.replace(/\.\w{1,5}$/, '').trim() || 'Form';
  const json = repair(stem, mapTexts(draft, (one) => reader.followNames(one)) as Draft, warn);
  const name = shorten(textIn(json.title).trim() || stem, MAX_FORM_NAME_LENGTH);
  return { forms: [{ name, json }], warnings: warnings.map((warning) => ({ ...warning, form: name })) };
}
