import { Text, Textarea, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuestionTextModel } from 'survey-core';
import { shapeFault } from '#domain/forms/answer.ts';
import type { Question } from '#domain/forms/definition.ts';
import { textIn } from '#domain/forms/elements.ts';
import type { FormModel } from './form-model.ts';
import { answerOfTyped, typedOfAnswer } from '#domain/forms/typed-answer.ts';
import { useModelChanges } from './use-model-changes.ts';

const PAUSE_MS = 350;
const WIDTHS: Record<string, number> = { number: 200, date: 160, time: 120, 'datetime-local': 220 };

/**
 * Keystrokes stay here until a pause, because each change to the model runs every rule of the form. Dates and times are text,
 * since a browser's own fields follow its locale and would show a 12-hour clock.
 */
export function TypedField({ model, question }: { model: QuestionTextModel; question: Question }): ReactNode {
  const { t, i18n } = useTranslation('survey');
  const form = model.survey as FormModel;
  const [typed, setTyped] = useState<string>();
  const waiting = useRef<string>(undefined);
  useModelChanges(model);

  function settle(): void {
    if (waiting.current === undefined) return;
    const answer = answerOfTyped(question, waiting.current);
    waiting.current = undefined;
    form.answer(model, answer);
  }
  const settleNow = useEffectEvent(settle);
  // A half-typed date is not called wrong until the field is left.
  const settleIfWhole = useEffectEvent(
    () => !shapeFault(question, answerOfTyped(question, waiting.current ?? '')) && settle(),
  );
  useEffect(() => {
    const timer = setTimeout(settleIfWhole, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const yieldToModel = useEffectEvent((answer: unknown) => {
    if (waiting.current === undefined && answerOfTyped(question, typed ?? '') !== answer) setTyped(undefined);
  });
  // A colleague's answer can arrive while the field has the focus.
  useEffect(() => {
    const onChange = (): void => yieldToModel(model.value ?? undefined);
    model.onPropertyChanged.add(onChange);
    return () => model.onPropertyChanged.remove(onChange);
  }, [model]);
  useEffect(() => {
    const flush = (): void => settleNow();
    form.unsettled.add(flush);
    return () => {
      form.unsettled.delete(flush);
      flush();
    };
  }, [form]);

  const kind = (question.type === 'text' && question.inputType) || 'text';
  const pattern = kind === 'date' || kind === 'time' || kind === 'datetime-local' ? t(`patterns.${kind}`) : undefined;
  const common = {
    id: model.inputId,
    'aria-labelledby': model.ariaTitleId,
    'aria-required': model.isRequired,
    'aria-errormessage': model.a11y_input_ariaErrormessage ?? undefined,
    error: model.errors.length > 0,
    readOnly: model.isReadOnly,
    variant: model.isReadOnly ? 'filled' : 'default',
    autoComplete: 'off',
    placeholder: model.isReadOnly
      ? undefined
      : (pattern ?? textIn('placeholder' in question ? question.placeholder : '', i18n.language)),
    value: typed ?? typedOfAnswer(question, model.value),
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setTyped((waiting.current = currentTarget.value)),
    onBlur: () => {
      settle();
      setTyped(undefined);
    },
  };
  if (question.type !== 'text') return <Textarea {...common} autosize minRows={3} />;
  const { unit } = question;
  return (
    <TextInput
      {...common}
      maw={WIDTHS[kind]}
      // A phone's decimal pad has no minus sign.
      inputMode={kind === 'number' && Number(question.min) >= 0 ? 'decimal' : undefined}
      rightSection={unit && <Text c="dimmed">{unit}</Text>}
      rightSectionWidth={unit && `${unit.length + 3}ch`}
      rightSectionPointerEvents="none"
    />
  );
}
