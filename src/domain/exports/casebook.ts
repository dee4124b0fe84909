import * as z from 'zod';
import type { Answers } from '../forms/answer.ts';
import type { Question } from '../forms/definition.ts';
import { choiceText, questionsOf, titleOf } from '../forms/elements.ts';
import { SUBMISSION_STATES } from '../submissions/submission.ts';
import { rowsIn, valueIn, type Item } from './items.ts';
import type { ExportedSubmission } from './study-data.ts';

const text = z.string().nullable();
const entrySchema = z.object({
  name: z.string(),
  label: z.string(),
  /** In words, with a line for each part. Empty if there is none. */
  answer: z.string(),
  /** Files are counted. */
  isCount: z.boolean(),
  isWithheld: z.boolean(),
  /** Oldest first. */
  history: z.array(z.object({ answer: z.string(), by: text, at: z.string(), reason: text })),
});
export type CasebookEntry = z.infer<typeof entrySchema>;

export const casebookSchema = z.object({
  study: z.string(),
  site: z.string(),
  timeZone: z.string(),
  subjectId: text,
  person: z.object({ firstName: z.string(), lastName: z.string(), dob: text }).nullable(),
  madeAt: z.string(),
  forms: z.array(
    z.object({
      submissionId: z.string(),
      name: z.string(),
      formVersion: z.string(),
      visit: z.string(),
      occurrence: z.number(),
      state: z.enum(SUBMISSION_STATES),
      entries: z.array(entrySchema),
      signatures: z.array(z.object({ signerName: z.string(), signedAt: z.string(), supersededAt: text })),
    }),
  ),
});
export type Casebook = z.infer<typeof casebookSchema>;

function wordsFor(row: Answers, item: Item): string {
  const value = valueIn(row, item);
  if (value === undefined) return '';
  const unit = 'unit' in item.question ? item.question.unit : undefined;
  const written = item.type === 'datetime' ? String(value).replace('T', ' ') : String(value);
  return item.codes?.find(({ code }) => code === value)?.label ?? (unit ? `${written} ${unit}` : written);
}

function answerInWords(question: Question, items: Item[], row: Answers, language: string): string {
  const own = items.filter((item) => item.question === question);
  if (question.type === 'checkbox')
    return question.choices
      .filter((_, index) => own[index] && valueIn(row, own[index]))
      .map((choice) => choiceText(choice, language))
      .join(', ');
  const labelled = (label: string, words: string): string[] => (words ? [`${label}: ${words}`] : []);
  if (question.type === 'matrix')
    return question.rows
      .flatMap((one, index) => labelled(choiceText(one, language), own[index] ? wordsFor(row, own[index]) : ''))
      .join('\n');
  if (question.type !== 'paneldynamic') return own[0] ? wordsFor(row, own[0]) : '';
  const inner = [...new Set(items.filter(({ section }) => section === question.name).map((item) => item.question))];
  return rowsIn(row, question.name)
    .map(
      (repeat, index) =>
        `${index + 1}. ${inner.flatMap((one) => labelled(titleOf(one, language), answerInWords(one, items, repeat, language))).join('; ')}`,
    )
    .join('\n');
}

/** Every question, but for those under a rule that were never answered. */
export function entriesOf(
  { version: { definition, items }, answers, changes }: ExportedSubmission,
  language: string,
  nameOf: (userId: string | null) => string | null,
): CasebookEntry[] {
  return questionsOf(definition).flatMap((question) => {
    const { name } = question;
    const inWords = (value: unknown): string => answerInWords(question, items, { [name]: value }, language);
    const isWithheld =
      (name in answers && answers[name] === undefined) ||
      !items.some((item) => (item.section ?? item.question.name) === name);
    const history = changes
      .filter((change) => change.name === name)
      .map(({ value, userId, at, reason }) => ({ answer: inWords(value), by: nameOf(userId), at, reason }));
    if (question.visibleIf && !isWithheld && history.length === 0) return [];
    const isCount = question.type === 'file' || question.type === 'signaturepad';
    return [{ name, label: titleOf(question, language), answer: inWords(answers[name]), isCount, isWithheld, history }];
  });
}
