import { isBlank, type Answers } from '../forms/answer.ts';
import type { Choice, FormDefinition, FormText, Question } from '../forms/definition.ts';
import { choiceText, elementsOf, isQuestion, isRepeated, titleOf } from '../forms/elements.ts';

export type Value = string | number;
export type ItemType = 'text' | 'integer' | 'float' | 'date' | 'time' | 'datetime';

/** One column of data: a question, a row of a matrix, or a choice that can be ticked. */
export interface Item {
  /** `weight`, or `symptoms.cough`. A database name has no dot, so the two cannot collide. */
  name: string;
  question: Question;
  /** The repeating section that it is in. */
  section?: string;
  label: string;
  type: ItemType;
  codes?: { code: Value; label: string }[];
  /** From its question's answer, which is not blank. */
  read: (answer: unknown) => Value | undefined;
}

const YES: FormText = { default: 'Yes', fr: 'Oui' };
const NO: FormText = { default: 'No', fr: 'Non' };
const plain = (answer: unknown): Value | undefined => {
  if (typeof answer === 'boolean') return Number(answer);
  return typeof answer === 'object' ? JSON.stringify(answer) : (answer as Value | undefined);
};

function typeOf(question: Question): ItemType {
  if (question.type === 'rating') return 'integer';
  if (question.type !== 'text') return 'text';
  const { inputType, step } = question;
  if (inputType === 'number') return step === 1 ? 'integer' : 'float';
  if (inputType === 'datetime-local') return 'datetime';
  return inputType === 'date' || inputType === 'time' ? inputType : 'text';
}

function itemsOfQuestion(question: Question, language?: string): Item[] {
  const label = titleOf(question, language);
  const item: Item = { name: question.name, question, label, type: typeOf(question), read: plain };
  const coded = (choices: Choice[]): Pick<Item, 'type' | 'codes'> => ({
    type: choices.every(({ value }) => Number.isSafeInteger(value)) ? 'integer' : 'text',
    codes: choices.map((choice) => ({ code: choice.value, label: choiceText(choice, language) })),
  });
  const yesOrNo = (yes: FormText = YES, no: FormText = NO): Pick<Item, 'type' | 'codes'> =>
    coded([
      { value: 1, text: yes },
      { value: 0, text: no },
    ]);
  const part = (choice: Choice): Item => ({
    ...item,
    name: `${question.name}.${choice.value}`,
    label: `${label}: ${choiceText(choice, language)}`,
  });
  switch (question.type) {
    case 'radiogroup':
    case 'dropdown':
      return [{ ...item, ...coded(question.choices) }];
    case 'boolean':
      return [{ ...item, ...yesOrNo(question.labelTrue, question.labelFalse) }];
    case 'checkbox':
      return question.choices.map((choice) => ({
        ...part(choice),
        ...yesOrNo(),
        read: (answer) => Number((answer as Value[]).includes(choice.value)),
      }));
    case 'matrix':
      return question.rows.map((row) => ({
        ...part(row),
        ...coded(question.columns),
        read: (answer) =>
          Object.hasOwn(answer as Answers, row.value) ? plain((answer as Answers)[row.value]) : undefined,
      }));
    // A file's name can name the person, and a drawing is no value.
    case 'file':
    case 'signaturepad':
      return [{ ...item, type: 'integer', read: (answer) => [answer].flat().length }];
    case 'paneldynamic':
      return [];
    default:
      return [item];
  }
}

export const itemsOf = (definition: FormDefinition, language?: string): Item[] =>
  elementsOf(definition).flatMap((placed) => {
    const section = isRepeated(placed) ? placed.parents.at(-1)?.name : undefined;
    return isQuestion(placed.element)
      ? itemsOfQuestion(placed.element, language).map((item) => ({ ...item, section }))
      : [];
  });

/** `row` is a submission's answers, or one row of a repeating section. */
export function valueIn(row: Answers, { question: { name }, read }: Item): Value | undefined {
  return isBlank(row[name]) ? undefined : read(row[name]);
}

export const rowsIn = (answers: Answers, section: string | undefined): Answers[] =>
  section === undefined ? [answers] : ((answers[section] as Answers[] | null | undefined) ?? []);
