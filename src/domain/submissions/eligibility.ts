import { isBlank, type Answers } from '../forms/answer.ts';
import type { FormDefinition, Question } from '../forms/definition.ts';
import { questionsOf } from '../forms/elements.ts';
import type { Eligibility } from './submission.ts';

type Grading = Partial<Pick<Extract<Question, { type: 'text' }>, Key>>;
type Key = 'correctAnswer' | 'validationAnswers' | 'correctMin' | 'correctMax';

const isGraded = ({ correctAnswer, validationAnswers, correctMin, correctMax }: Grading): boolean =>
  [correctAnswer, validationAnswers, correctMin, correctMax].some((setting) => !isBlank(setting));

const fold = (value: unknown): string => String(value).trim().toLowerCase();

function isCorrect(
  { correctAnswer, validationAnswers = [], correctMin, correctMax }: Grading,
  value: unknown,
): boolean {
  const given = [value].flat().map(fold);
  const correct = isBlank(correctAnswer) ? [] : [correctAnswer].flat().map(fold);
  if (correct.length === given.length && correct.every((one) => given.includes(one))) return true;
  if (given.every((one) => validationAnswers.map(fold).includes(one))) return true;
  if (correctMin === undefined && correctMax === undefined) return false;
  const answer = value as number | string;
  return answer >= (correctMin ?? answer) && answer <= (correctMax ?? answer);
}

export const hasCorrectAnswers = (definition: FormDefinition): boolean =>
  questionsOf(definition).some((question) => isGraded(question as Grading));

/** One wrong answer suggests ineligible. Eligible needs every graded question that is not `hidden` to be right. */
export function eligibilityOf(definition: FormDefinition, answers: Answers, hidden: readonly string[]): Eligibility {
  const result: Eligibility = { suggestion: null, met: [], unmet: [], unanswered: [] };
  for (const question of questionsOf(definition)) {
    const { name } = question;
    if (!isGraded(question as Grading) || hidden.includes(name)) continue;
    if (isBlank(answers[name])) result.unanswered.push(name);
    else result[isCorrect(question as Grading, answers[name]) ? 'met' : 'unmet'].push(name);
  }
  if (result.unmet.length > 0) result.suggestion = 'potentiallyIneligible';
  else if (result.met.length > 0 && result.unanswered.length === 0) result.suggestion = 'potentiallyEligible';
  return result;
}
