import { shapeFault, type Answers } from '#domain/forms/answer.ts';
import type { Question } from '#domain/forms/definition.ts';
import { differingFields, isSameValue } from '#domain/platform/changes.ts';
import { failureOf, isRefusal } from '#domain/platform/failure.ts';
import type { Submission } from '#domain/submissions/submission.ts';
import type { Remaining } from '#machines/workflows/submissions/save-answers.ts';
import type { FormModel } from '../survey/form-model.ts';

/** Where a form's answers are stored. `stored` is null for a pre-screening that nobody has started. */
export interface AnswerStore {
  save: (stored: Submission | null, answers: Answers, reason?: string) => Promise<Submission>;
  reread: () => Promise<Submission | null>;
}

export interface UnsavedAnswer {
  name: string;
  before: unknown;
  after: unknown;
  /** Such as half a date, which not even a draft can hold. */
  isMalformed: boolean;
  /** `before` is a colleague's answer, given meanwhile. */
  isContested: boolean;
}

/** The record has moved on. Once it is read again, the sheet knows what to do next. */
const OVERTAKEN = ['AnswersChanged', 'SubmissionFormReplaced'];

/** Keeps a form on screen in step with its record: sends what was changed here, and takes in what was changed elsewhere. */
export class AnswerSheet {
  readonly form: FormModel;
  stored: Submission | null = null;
  readonly #store: AnswerStore;
  /** The stored answers that those on screen started from. */
  #base: Answers;
  /** Sent without a reply, so they may or may not be stored. */
  #inDoubt: Answers[] = [];
  readonly #contested = new Set<string>();
  #explained?: { reason: string; names: string[] };
  #turn: Promise<unknown> = Promise.resolve();

  /** `form` shows the answers of `stored`. `kept` were left unsaved last time. */
  constructor(form: FormModel, store: AnswerStore, stored: Submission | null, kept: UnsavedAnswer[]) {
    this.form = form;
    this.#store = store;
    const fitting = kept.filter(({ name, after }) => {
      const question = form.questions.get(name);
      return question && (question.type === 'text' || question.type === 'comment' || !shapeFault(question, after));
    });
    this.#base = { ...stored?.answers, ...Object.fromEntries(fitting.map(({ name, before }) => [name, before])) };
    if (fitting.length > 0) form.replaceAnswers(Object.fromEntries(fitting.map(({ name, after }) => [name, after])));
    this.#merge(stored);
    for (const { name, isContested } of fitting) if (isContested) this.#contested.add(name);
  }

  #typedDifferences(one: Answers, other: Answers): Question[] {
    return differingFields(one, other).flatMap((name) => {
      const question = this.form.questions.get(name);
      return question && question.type !== 'expression' ? [question] : [];
    });
  }

  unsaved(): UnsavedAnswer[] {
    const shown = this.form.settledAnswers();
    return this.#typedDifferences(this.#base, shown).map((question) => {
      const { name } = question;
      const after = shown[name] ?? null;
      const isMalformed = shapeFault(question, after) !== undefined;
      return { name, before: this.#base[name] ?? null, after, isMalformed, isContested: this.#contested.has(name) };
    });
  }

  #merge(stored: Submission | null): void {
    if (!stored || stored.version < (this.stored?.version ?? 0)) return;
    const elsewhere = this.#typedDifferences(this.#base, stored.answers)
      .map(({ name }) => name)
      .filter((name) => !this.#inDoubt.some((sent) => name in sent && isSameValue(sent[name], stored.answers[name])));
    if (elsewhere.length > 0) {
      const shown = this.form.readAnswers();
      const untouched = elsewhere.filter((name) => isSameValue(shown[name], this.#base[name]));
      for (const name of elsewhere)
        if (!untouched.includes(name) && !isSameValue(shown[name], stored.answers[name])) this.#contested.add(name);
      this.form.replaceAnswers(Object.fromEntries(untouched.map((name) => [name, stored.answers[name]])));
    }
    this.#base = stored.answers;
    this.stored = stored;
  }

  #inTurn<Result>(work: () => Promise<Result> | Result): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => undefined);
    return result;
  }

  /** Takes in a newer reading of the record. */
  adopt(stored: Submission | null): Promise<void> {
    return this.#inTurn(() => this.#merge(stored));
  }

  #isDraft(): boolean {
    return (this.stored?.state ?? 'draft') === 'draft';
  }

  #sendable(): Answers {
    const ready = this.unsaved().filter(
      ({ name, isMalformed }) => !isMalformed && (this.#isDraft() || this.#explained?.names.includes(name)),
    );
    return Object.fromEntries(ready.map(({ name, after }) => [name, after]));
  }

  remaining(): Remaining {
    const unsaved = this.unsaved();
    if (unsaved.some(({ isContested }) => isContested)) return 'conflict';
    this.#contested.clear();
    if (Object.keys(this.#sendable()).length > 0) return 'newerAnswers';
    this.#explained = undefined;
    return unsaved.some(({ isMalformed }) => !isMalformed) ? 'reason' : 'nothing';
  }

  async #send(answers: Answers): Promise<void> {
    try {
      const stored = await this.#store.save(this.stored, answers, this.#explained?.reason);
      this.#base = { ...this.#base, ...answers };
      this.#inDoubt = [];
      this.#explained = undefined;
      this.#merge(stored);
    } catch (error) {
      const failure = failureOf(error);
      if (!isRefusal(failure)) {
        if (!this.#inDoubt.some((sent) => isSameValue(sent, answers))) this.#inDoubt.push(answers);
        throw error;
      }
      const wasDraft = this.#isDraft();
      if (failure.status !== 403) this.#merge(await this.#store.reread());
      if (OVERTAKEN.includes(failure.code) || (failure.status === 400 && wasDraft && !this.#isDraft())) return;
      this.#explained = undefined;
      this.form.showServerFaults(failure.errors ?? []);
      throw error;
    }
  }

  save(): Promise<Remaining> {
    return this.#inTurn(async () => {
      // After a lost reply, only the record can tell which answers still need sending.
      if (this.#inDoubt.length > 0) {
        this.#merge(await this.#store.reread());
        this.#inDoubt = [];
      }
      if (this.remaining() === 'newerAnswers') await this.#send(this.#sendable());
      return this.remaining();
    });
  }

  /** The record's id, for a file that is attached before any answer was saved. */
  started(): Promise<string> {
    return this.#inTurn(async () => {
      if (!this.stored) await this.#send({});
      return this.stored?.submissionId ?? '';
    });
  }

  /** The reason covers the changes made so far, and no later one. */
  explain(reason: string): void {
    this.#explained = { reason, names: this.unsaved().map(({ name }) => name) };
  }

  /** Puts back the stored answers to these questions. The others on screen stand, contested or not. */
  revert(names: string[]): void {
    this.form.replaceAnswers(Object.fromEntries(names.map((name) => [name, this.#base[name]])));
    this.#contested.clear();
  }
}
