import DOMPurify from 'dompurify';
import { SurveyModel, type Question as ModelQuestion, type QuestionPanelDynamicModel } from 'survey-core';
import 'survey-core/i18n/french';
import type { Answers } from '#domain/forms/answer.ts';
import type { FormDefinition, Question } from '#domain/forms/definition.ts';
import { contexts, type FormContext } from '#domain/forms/functions.ts';
import {
  answerFault,
  answersIn,
  buildRepeatingSections,
  clearHidden,
  questionsByName,
  toSurveyJson,
} from '#domain/forms/survey.ts';
import type { FieldFault } from '#domain/platform/faults.ts';
import { describeFailure } from '#i18n/describe-failure.ts';

const DISPLAY_TEXT = {
  ALLOWED_TAGS:
    'p br hr div span strong b em i u s sub sup h3 h4 h5 h6 ul ol li blockquote a table thead tbody tr th td'.split(
      ' ',
    ),
  ALLOWED_ATTR: ['href', 'colspan', 'rowspan'],
  ALLOWED_URI_REGEXP: /^(https?:|mailto:|\d+$)/i,
};

const PRESENTATION = {
  showTitle: true,
  headerView: 'basic',
  showQuestionNumbers: 'off',
  widthMode: 'responsive',
  checkErrorsMode: 'onValueChanged',
  // A coordinator fills pages in as the source comes to hand.
  validationAllowSwitchPages: true,
  questionErrorLocation: 'bottom',
  autoGrowComment: true,
};

function present(element: Record<string, unknown>): void {
  element.minWidth = '200px';
  // SurveyJS's own switch hides the difference between No and no answer.
  if (element.type === 'boolean') Object.assign(element, { renderAs: 'radio', swapOrder: true });
  if (element.type === 'file') Object.assign(element, { storeDataAsText: false, showPreview: false });
  // Ink on paper, in the dark theme too: the drawing is stored as it looks.
  if (element.type === 'signaturepad') Object.assign(element, { penColor: '#111', backgroundColor: '#fff' });
  if (element.type === 'paneldynamic') element.confirmDelete = true;
  if (element.type === 'rating') element.displayMode = 'buttons';
  if (element.type === 'expression' && typeof element.unit === 'string') element.format = `{0} ${element.unit}`;
}

/** A form being shown. It applies the same rules as the server, and reports answers as the server stores them. */
export class FormModel extends SurveyModel {
  readonly questions: Map<string, Question>;
  /** Each field's keystrokes that have not reached the model yet. */
  readonly unsettled = new Set<() => void>();
  private isTidying = false;
  private isReplacing = false;
  private readonly listeners = new Set<() => void>();

  /** `definition` must have passed `checkDefinition`. */
  constructor(definition: FormDefinition, answers: Answers, context: FormContext) {
    super();
    this.questions = questionsByName(definition);
    contexts.set(this, context);
    this.fromJSON({ ...toSurveyJson(definition, present), ...PRESENTATION, showTOC: definition.pages.length > 1 });
    // Not a property of the JSON. SurveyJS's own ending would hide the form and save nothing.
    this.showCompleteButton = false;
    buildRepeatingSections(this);
    this.data = structuredClone(answers);
    this.onValueChanged.add(() => this.tidy());
    this.onValidateQuestion.add((_, options) => {
      options.errors.length = 0;
      options.error = this.faultOf(options.question) ?? '';
    });
  }

  private faultOf(model: ModelQuestion): string | undefined {
    const question = this.questions.get(model.name);
    const fault = question && answerFault(question, model);
    return fault && describeFailure(fault);
  }

  private tidy(): void {
    if (this.isTidying || this.isReplacing) return;
    this.isTidying = true;
    // After SurveyJS has finished with the change, which may be one of several.
    queueMicrotask(() => {
      clearHidden(this);
      this.isTidying = false;
      for (const listener of this.listeners) listener();
    });
  }

  /** Answers piped into a display text pass through here too. */
  override processHtml(html: string, reason?: string): string {
    return DOMPurify.sanitize(super.processHtml(html, reason), DISPLAY_TEXT).replaceAll(
      '<a ',
      '<a target="_blank" rel="noopener noreferrer" ',
    );
  }

  answer(model: ModelQuestion, value: unknown): void {
    model.value = value;
  }

  /** Shows answers that came from elsewhere. Listeners are not told, since nobody answered here. */
  replaceAnswers(answers: Answers): void {
    this.isReplacing = true;
    for (const [name, value] of Object.entries(answers)) this.setValue(name, structuredClone(value));
    clearHidden(this);
    this.isReplacing = false;
  }

  /** Calls back once a change has settled, and returns the way to stop. */
  onAnswered(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Including what is being typed. A half-typed date or number is there as text: `shapeFault` tells. */
  readAnswers(): Answers {
    for (const settle of this.unsettled) settle();
    return this.settledAnswers();
  }

  /** Leaves alone what is being typed. */
  settledAnswers(): Answers {
    clearHidden(this);
    return answersIn(this, this.questions);
  }

  /** Shows every fault beside its question, and moves to the first. True if there is none. */
  showFaults(): boolean {
    this.readAnswers();
    return this.validate(true, true);
  }

  /** Shows faults that the server found, each until its question is next answered. */
  showServerFaults(faults: { field: string; code: string; params?: FieldFault['params'] }[]): void {
    const placed = faults.flatMap((fault) => {
      const [name = '', row, inner] = fault.field.replace(/^answers\./, '').split('.');
      const outer = this.getQuestionByName(name) as QuestionPanelDynamicModel | null;
      const model = (inner && outer?.panels[Number(row)]?.getQuestionByName(inner)) || outer;
      model?.clearErrors();
      return model ? [{ model, fault }] : [];
    });
    for (const { model, fault } of placed) model.addError(describeFailure(fault));
    placed[0]?.model.focus(true);
  }
}
