import {
  ExpressionRunner,
  SurveyModel,
  type Question as ModelQuestion,
  type QuestionPanelDynamicModel,
} from 'survey-core';
import type { Fault, FieldFault } from '../platform/faults.ts';
import { isBlank, rangeFault, shapeFault, type Answers } from './answer.ts';
import type { FormDefinition, Question } from './definition.ts';
import { elementsOf, isQuestion, questionsOf, textIn, titleOf } from './elements.ts';
import { contexts, type FormContext } from './functions.ts';
import { MAX_REPEATS } from './limits.ts';

/** SurveyJS decides what is shown, required and calculated. Its own checks are too lenient, so ours replace them. */
const CHECKED_BY_US = ['min', 'max', 'step', 'validators', 'correctAnswer', 'inputType', 'eachRowRequired'];

/** The JSON that a model is built from. `adapt` may change each element's copy. */
export function toSurveyJson(definition: FormDefinition, adapt?: (copy: Record<string, unknown>) => void): object {
  const copy = structuredClone(definition);
  for (const { element } of elementsOf(copy)) {
    const properties = element as unknown as Record<string, unknown>;
    adapt?.(properties);
    for (const property of CHECKED_BY_US) delete properties[property];
    // Hidden or not, a calculation runs, so that the order of events cannot change what depends on it.
    if (element.type === 'expression') Object.assign(element, { clearIfInvisible: 'none' });
    if (element.type === 'paneldynamic') element.maxPanelCount ??= MAX_REPEATS;
    // SurveyJS lets a rule switch Required off.
    if (isQuestion(element) && element.isRequired) delete element.requiredIf;
  }
  return { ...copy, clearInvisibleValues: 'none' };
}

export const questionsByName = (definition: FormDefinition): Map<string, Question> =>
  new Map(elementsOf(definition).flatMap(({ element }) => (isQuestion(element) ? [[element.name, element]] : [])));

interface Asked {
  model: ModelQuestion;
  /** The database name, or `section.2.name` in a repeating section. */
  field: string;
  isShown: boolean;
}

function askedIn(survey: SurveyModel): Asked[] {
  return survey.getAllQuestions().flatMap((model) => {
    const isShown = model.isVisibleInSurvey;
    const rows = model.getType() === 'paneldynamic' && isShown ? (model as QuestionPanelDynamicModel).panels : [];
    const repeated = rows.flatMap(({ questions }, index) =>
      questions.map((inner) => ({
        model: inner,
        field: `${model.name}.${index}.${inner.name}`,
        isShown: inner.isVisible,
      })),
    );
    return [{ model, field: model.name, isShown }, ...repeated];
  });
}

/** Call it before giving a model any answers: an unbuilt repeating section keeps its first count of rows for good. */
export function buildRepeatingSections(survey: SurveyModel): void {
  for (const model of survey.getAllQuestions()) if (model.getType() === 'paneldynamic') model.onFirstRendering();
}

/** Clearing one answer can hide another, so this goes round until nothing changes. */
export function clearHidden(survey: SurveyModel): void {
  for (;;) {
    const stale = askedIn(survey).filter(
      ({ model, isShown }) => !isShown && model.getType() !== 'expression' && !model.isEmpty(),
    );
    for (const { model } of stale) model.clearValue();
    if (!stale.some(({ model }) => model.isEmpty())) return;
  }
}

/** Why the answer that a shown question has now could not be submitted. */
export function answerFault(question: Question, model: ModelQuestion): Fault | undefined {
  const value = model.value as unknown;
  const language = (model.survey as SurveyModel).locale;
  if (isBlank(value)) {
    if (!model.isRequired) return undefined;
    const text = textIn(question.requiredErrorText, language);
    return text ? { code: 'AnswerRefused', params: { text } } : { code: 'AnswerRequired' };
  }
  const fault = shapeFault(question, value) ?? rangeFault(question, value);
  if (fault) return fault;
  if (
    question.type === 'matrix' &&
    question.eachRowRequired &&
    Object.keys(value as object).length < question.rows.length
  )
    return { code: 'AnswerRowsMissing' };
  const failed = question.validators?.find((check) =>
    check.type === 'regex'
      ? !RegExp(check.regex).test(String(value as string))
      : check.expression.trim() !== '' &&
        !new ExpressionRunner(check.expression).runContext(model.getValueGetterContext(), { survey: model.survey }),
  );
  if (!failed) return undefined;
  const text = textIn(failed.text, language);
  return text ? { code: 'AnswerRefused', params: { text } } : { code: 'AnswerFailsCheck' };
}

/** What a model holds, as it is stored: no blanks, and no calculation that a rule hides. */
export function answersIn(survey: SurveyModel, questions: Map<string, Question>): Answers {
  const answers: Answers = {};
  for (const { model, field, isShown } of askedIn(survey)) {
    const question = questions.get(model.name);
    const isKept = isShown || (question?.type === 'expression' && question.visible === false);
    if (!question || !isKept || isBlank(model.value)) continue;
    const [name = '', row, inner] = field.split('.');
    const value: unknown = JSON.parse(JSON.stringify(model.value));
    if (inner) Object.assign((answers[name] as Answers[] | undefined)?.[Number(row)] ?? {}, { [inner]: value });
    else answers[name] = question.type === 'paneldynamic' ? (value as unknown[]).map(() => ({})) : value;
  }
  return answers;
}

/** The keys that the form does not have, and the values that their questions cannot hold. Null clears an answer. */
export function shapeFaults(definition: FormDefinition, answers: Answers): FieldFault[] {
  const questions = new Map(questionsOf(definition).map((question) => [question.name, question]));
  return Object.entries(answers).flatMap(([field, value]): FieldFault[] => {
    const question = questions.get(field);
    const fault: Fault | undefined = question ? shapeFault(question, value) : { code: 'AnswerUnknownQuestion' };
    return fault
      ? [{ field, code: fault.code, params: { ...fault.params, question: question ? titleOf(question) : field } }]
      : [];
  });
}

export interface Evaluation {
  /** Without hidden answers, and with every calculation made afresh. */
  answers: Answers;
  /** What stands in the way of submitting. */
  faults: FieldFault[];
  /** The questions that a rule hides. */
  hidden: string[];
}

export type Evaluate = (answers: Answers, context: FormContext) => Evaluation;

/** Building the model is the slow part, so keep the function. Give it only answers without `shapeFaults`. */
export function evaluatorOf(definition: FormDefinition): Evaluate {
  const survey = new SurveyModel(toSurveyJson(definition));
  buildRepeatingSections(survey);
  const questions = questionsByName(definition);
  const typedOnly = (answers: Answers): Answers =>
    Object.fromEntries(
      Object.entries(answers)
        .filter(([name, value]) => !isBlank(value) && questions.get(name)?.type !== 'expression')
        .map(([name, value]) => [
          name,
          questions.get(name)?.type === 'paneldynamic' ? (value as Answers[]).map(typedOnly) : value,
        ]),
    );
  return (given, context) => {
    contexts.set(survey, context);
    survey.data = structuredClone(typedOnly(given));
    clearHidden(survey);
    const faults = askedIn(survey).flatMap(({ model, field, isShown }): FieldFault[] => {
      const question = questions.get(model.name);
      const fault = question && isShown ? answerFault(question, model) : undefined;
      return question && fault
        ? [{ field, code: fault.code, params: { ...fault.params, question: titleOf(question) } }]
        : [];
    });
    const answers = answersIn(survey, questions);
    const hidden = askedIn(survey).flatMap(({ field, isShown }) => (isShown || field in answers ? [] : [field]));
    // The model outlives the request, and must not hold a person's answers for the next.
    contexts.delete(survey);
    survey.data = {};
    return { answers, faults, hidden };
  };
}
