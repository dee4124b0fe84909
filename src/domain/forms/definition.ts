import * as z from 'zod';
import * as limits from './limits.ts';

/* The part of SurveyJS JSON that a form may hold. Whatever is not listed here is refused, so nothing can fetch or run. */

/** One text, or one per language with `default` as the fallback. */
export type FormText = string | Record<string, string>;
const textOf = (max: number): z.ZodType<FormText> =>
  z.union([z.string().max(max), z.record(z.string().regex(/^(default|[a-z]{2}(-\w{2,4})?)$/), z.string().max(max))]);
const label = textOf(limits.MAX_LABEL_LENGTH);
const rule = z.string().max(limits.MAX_EXPRESSION_LENGTH);

/** A blank code ends the check of a vast form, which could hold 300,000 of them. */
const code = z.union([z.string().min(1, { abort: true }).max(limits.MAX_TEXT_ANSWER_LENGTH), z.number()]);
export interface Choice {
  value: string | number;
  text?: FormText;
}
const choice = z.preprocess(
  (given) => (typeof given === 'object' ? given : { value: given }),
  z.strictObject({ value: code, text: label.optional() }),
);
const choices: z.ZodType<Choice[]> = z.array(choice).max(limits.MAX_CHOICES);

const validator = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('regex'), regex: z.string().max(500), text: label.optional() }),
  z.strictObject({ type: z.literal('expression'), expression: rule, text: label.optional() }),
]);

/** `name` is the database name. */
const named = { name: z.string(), visibleIf: rule.optional(), startWithNewLine: z.boolean().optional() };
const titled = { ...named, title: label.optional(), description: label.optional() };
const bound = z.union([z.number(), z.string().max(20)]);
const plainAnswer = z.union([code, z.boolean()]);

const asked = {
  ...titled,
  isRequired: z.boolean().optional(),
  requiredIf: rule.optional(),
  requiredErrorText: label.optional(),
  validators: z.array(validator).max(10).optional(),
  /** The answer is shown with the candidate's details. */
  showOnIntake: z.boolean().optional(),
  /** The answer could identify the person, so exports leave it out unless asked. */
  isIdentifying: z.boolean().optional(),
};
/** An answer suggests eligibility if it is `correctAnswer`, one of `validationAnswers`, or within the correct range. */
const graded = {
  correctAnswer: z.union([plainAnswer, z.array(code).max(limits.MAX_CHOICES)]).optional(),
  validationAnswers: z.array(plainAnswer).max(limits.MAX_CHOICES).optional(),
};
const measured = { unit: z.string().max(30).optional(), correctMin: bound.optional(), correctMax: bound.optional() };
const typed = {
  placeholder: label.optional(),
  maxLength: z.int().min(1).max(limits.MAX_LONG_ANSWER_LENGTH).optional(),
};
const columns = { colCount: z.int().min(0).max(5).optional() };

export const INPUT_TYPES = ['text', 'email', 'number', 'date', 'time', 'datetime-local'] as const;

const repeatable = [
  z.strictObject({
    type: z.literal('text'),
    ...asked,
    ...graded,
    ...measured,
    ...typed,
    inputType: z.enum(INPUT_TYPES).optional(),
    min: bound.optional(),
    max: bound.optional(),
    /** For a number: 1 asks for a whole one, 0.1 for at most one decimal. */
    step: z.number().positive().optional(),
  }),
  z.strictObject({ type: z.literal('comment'), ...asked, ...typed }),
  z.strictObject({ type: z.literal('radiogroup'), ...asked, ...graded, ...columns, choices }),
  z.strictObject({ type: z.literal('checkbox'), ...asked, ...graded, ...columns, choices }),
  z.strictObject({ type: z.literal('dropdown'), ...asked, ...graded, choices }),
  z.strictObject({
    type: z.literal('boolean'),
    ...asked,
    ...graded,
    labelTrue: label.optional(),
    labelFalse: label.optional(),
  }),
  z.strictObject({
    type: z.literal('rating'),
    ...asked,
    ...graded,
    ...measured,
    rateMin: z.int().min(-100).max(100).optional(),
    rateMax: z.int().min(-100).max(100).optional(),
    minRateDescription: label.optional(),
    maxRateDescription: label.optional(),
  }),
  z.strictObject({
    type: z.literal('expression'),
    ...asked,
    ...graded,
    ...measured,
    expression: rule,
    /** Decimals kept. */
    precision: z.int().min(0).max(10).optional(),
    /** False stores the value without showing it. */
    visible: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('html'), ...named, html: textOf(limits.MAX_DISPLAY_TEXT_LENGTH).optional() }),
] as const;

const leaves = [
  ...repeatable,
  z.strictObject({
    type: z.literal('matrix'),
    ...asked,
    rows: choices,
    columns: choices,
    eachRowRequired: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('file'), ...asked, allowMultiple: z.boolean().optional() }),
  z.strictObject({ type: z.literal('signaturepad'), ...asked }),
  z.strictObject({
    type: z.literal('paneldynamic'),
    ...asked,
    templateElements: z.array(z.discriminatedUnion('type', repeatable)),
    addPanelText: label.optional(),
    maxPanelCount: z.int().min(1).max(limits.MAX_REPEATS).optional(),
  }),
] as const;

const sectionFields = z.strictObject({
  type: z.literal('panel'),
  ...titled,
  state: z.enum(['default', 'expanded', 'collapsed']).optional(),
  /** As `showOnIntake`, for each of its questions. */
  isIntakeForm: z.boolean().optional(),
});

type Leaf = z.infer<(typeof leaves)[number]>;
export interface Section extends z.infer<typeof sectionFields> {
  elements: FormElement[];
}
export type FormElement = Leaf | Section;
export type ElementOf<Type extends FormElement['type']> = Extract<FormElement, { type: Type }>;
/** An element that holds an answer. */
export type Question = Exclude<Leaf, { type: 'html' }>;

const elements: z.ZodType<FormElement[]> = z.lazy(() =>
  z.array(z.discriminatedUnion('type', [...leaves, sectionFields.extend({ elements: elements.default([]) })])),
);

const page = z.strictObject({
  name: z.string().min(1).max(limits.MAX_DATABASE_NAME_LENGTH),
  title: label.optional(),
  description: label.optional(),
  visibleIf: rule.optional(),
  elements: elements.default([]),
});
export type FormPage = z.infer<typeof page>;

export const definitionSchema = z.strictObject({
  title: label.optional(),
  description: label.optional(),
  pages: z.array(page).max(limits.MAX_PAGES),
});
export type FormDefinition = z.infer<typeof definitionSchema>;

/** For a reply: what was stored has been checked already. */
export const storedDefinition = z.record(z.string(), z.unknown()) as unknown as z.ZodType<FormDefinition>;

/** The properties that each type of element may have. */
export const PROPERTIES_OF = Object.fromEntries([
  ...leaves.map(({ shape }) => [shape.type.value, Object.keys(shape)]),
  ['panel', [...Object.keys(sectionFields.shape), 'elements']],
]) as Record<FormElement['type'], string[]>;
