import { Textarea, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { wordingIn, withWording, type TextLanguage } from '#domain/builder/texts.ts';
import type { FormText } from '#domain/forms/definition.ts';
import { textIn } from '#domain/forms/elements.ts';
import classes from '../builder.module.css';

type Plain = Omit<TextInputProps, 'value' | 'onChange'>;
export type Typed = string | number | undefined;

/** What is not a number stays as it was typed, so that the form's check can name it. */
export function numberFrom(typed: string): Typed {
  if (!typed.trim()) return undefined;
  return /^\s*-?(\d+[.,]?\d*|[.,]\d+)\s*$/.test(typed) ? Number(typed.replace(',', '.')) : typed;
}

interface ReadInputProps<Value> extends Plain {
  value: Value;
  read: (typed: string) => Value;
  onChange: (value: Value) => void;
}

/** Keeps the keystrokes that do not change the value yet, such as the point of `1.`. */
export function ReadInput<Value extends Typed | Typed[]>({
  value,
  read,
  onChange,
  ...props
}: ReadInputProps<Value>): ReactNode {
  const [typed, setTyped] = useState('');
  const shown = [value].flat().join('; ');
  return (
    <TextInput
      {...props}
      autoComplete="off"
      value={[read(typed)].flat().join('; ') === shown ? typed : shown}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
    />
  );
}

interface NameInputProps extends Plain {
  value: string;
  /** Why a name cannot be taken. */
  refuse: (name: string) => string | undefined;
  onChange: (name: string) => void;
}

/** For a name that rules refer to. It changes on leaving the field, so that no rule follows a half-typed one. */
export function NameInput({ value, refuse, onChange, error, ...props }: NameInputProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const text = typed?.over === value ? typed.text : value;
  const isChanged = text !== value && text.trim() !== value;
  const refusal = isChanged ? refuse(text.trim()) : undefined;
  function commit(): void {
    if (refusal) return;
    setTyped(undefined);
    if (isChanged) onChange(text.trim());
  }
  return (
    <TextInput
      {...props}
      autoComplete="off"
      spellCheck={false}
      classNames={{ input: classes.code }}
      value={text}
      error={refusal ?? error}
      onChange={({ target }) => setTyped({ text: target.value, over: value })}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

interface WordingInputProps {
  label?: string;
  'aria-label'?: string;
  className?: string;
  error?: string;
  minRows?: number;
  text: FormText | undefined;
  language: TextLanguage;
  onChange: (text: FormText | undefined) => void;
}

/** One language of a text. While translating, the main wording shows through an empty field. */
export function WordingInput({ text, language, onChange, ...props }: WordingInputProps): ReactNode {
  return (
    <Textarea
      {...props}
      autosize
      maxRows={12}
      placeholder={textIn(text)}
      value={wordingIn(text, language)}
      onChange={({ target }) => onChange(withWording(text, language, target.value))}
    />
  );
}
