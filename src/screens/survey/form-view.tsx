import { createContext, use, useEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question as ModelQuestion, QuestionFileModel, QuestionTextModel } from 'survey-core';
import 'survey-core/survey-core.fontless.css';
import { ReactElementFactory, ReactQuestionFactory, Survey } from 'survey-react-ui';
import { ClearAnswer, NEEDS_CLEARING } from './clear-answer.tsx';
import { FileField } from './file-field.tsx';
import type { FormModel } from './form-model.ts';
import classes from './form-view.module.css';
import { TypedField } from './typed-field.tsx';

type BelowAnswer = (name: string) => ReactNode;
const BelowAnswerContext = createContext<BelowAnswer | undefined>(undefined);

function Answer({ element, children }: { element: ModelQuestion; children: ReactNode }): ReactNode {
  const belowAnswer = use(BelowAnswerContext);
  const isOwnAnswer = !element.parentQuestion && element.getType() !== 'html';
  return (
    <>
      {children}
      {NEEDS_CLEARING.includes(element.getType()) && <ClearAnswer model={element} />}
      {isOwnAnswer && belowAnswer?.(element.name)}
    </>
  );
}

const ANSWER = 'trialhead-answer';
ReactElementFactory.Instance.registerElement(ANSWER, (props) => {
  const { question, element } = props as unknown as { question: ModelQuestion; element: ReactNode };
  return <Answer element={question}>{element}</Answer>;
});
for (const type of ['text', 'comment']) {
  ReactQuestionFactory.Instance.registerQuestion(type, (props) => {
    const model = (props as unknown as { question: QuestionTextModel }).question;
    const question = (model.survey as FormModel).questions.get(model.name);
    return <>{question && <TypedField key={model.id} model={model} question={question} />}</>;
  });
}
ReactQuestionFactory.Instance.registerQuestion('file', (props) => {
  const model = (props as unknown as { question: QuestionFileModel }).question;
  return <FileField key={model.id} model={model} />;
});

interface FormViewProps {
  form: FormModel;
  readOnly?: boolean;
  /** Drawn under each question's answer, such as its queries and history. Keep it stable: a new one redraws them all. */
  belowAnswer?: BelowAnswer;
}

function prepare(form: FormModel, language: string, readOnly: boolean): void {
  form.getQuestionContentWrapperComponentName = () => ANSWER;
  if (form.locale !== (language === 'en' ? '' : language)) form.locale = language;
  if (form.readOnly !== readOnly) form.readOnly = readOnly;
}

/** SurveyJS is large: reach this file through a lazy import. */
export function FormView({ form, readOnly = false, belowAnswer }: FormViewProps): ReactNode {
  const { language } = useTranslation(['survey', 'files']).i18n;
  if (!form.renderCallback) prepare(form, language, readOnly);
  useEffect(() => prepare(form, language, readOnly), [form, language, readOnly]);
  const survey = useMemo(() => <Survey model={form} />, [form]);
  return (
    <div className={classes.form}>
      <BelowAnswerContext value={belowAnswer}>{survey}</BelowAnswerContext>
    </div>
  );
}
