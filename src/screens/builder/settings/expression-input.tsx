import { Group, NativeSelect, Stack, Textarea } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { subjectsFor, type Subject } from '#domain/builder/subjects.ts';
import classes from '../builder.module.css';
import type { Editing } from './editing.ts';
import { SubjectSelect } from './subject-select.tsx';

const FUNCTIONS = [
  'getAnswer',
  'minutesBetween',
  'targetTime',
  'daysBetween',
  'age',
  'today',
  'iif',
  'sum',
  'avg',
  'round',
] as const;

interface ExpressionInputProps {
  editing: Editing;
  label: string;
  /** A group around it shows the label. */
  isLabelHidden?: boolean;
  /** The question itself, for a check of its own answer. */
  own?: Subject;
  error?: string | boolean;
  value: string;
  onChange: (expression: string) => void;
}

export function ExpressionInput({
  editing,
  label,
  isLabelHidden,
  own,
  error,
  value,
  onChange,
}: ExpressionInputProps): ReactNode {
  const { t } = useTranslation('builder');
  const box = useRef<HTMLTextAreaElement>(null);
  const [inserted, setInserted] = useState(0);
  function insert(before: string, behind = ''): void {
    const { selectionStart: start = value.length, selectionEnd: end = start } = box.current ?? {};
    flushSync(() => {
      onChange(value.slice(0, start) + before + behind + value.slice(end));
      setInserted(inserted + 1);
    });
    box.current?.focus();
    box.current?.setSelectionRange(start + before.length, start + before.length);
  }
  return (
    <Stack gap={4} className={classes.wide} flex={1}>
      <Textarea
        ref={box}
        {...(isLabelHidden ? { 'aria-label': label } : { label })}
        autosize
        minRows={2}
        maxRows={8}
        spellCheck={false}
        classNames={{ input: classes.code }}
        error={error}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <Group gap={4} grow>
        <SubjectSelect
          key={inserted}
          label={t('insertAnswer')}
          placeholder={t('insertAnswer')}
          subjects={[...subjectsFor(editing.form, editing.place), ...(own ? [own] : [])]}
          onChoose={({ variable }) => insert(`{${variable}}`)}
        />
        <NativeSelect
          size="xs"
          aria-label={t('insertFunction')}
          data={[
            { value: '', label: t('insertFunction') },
            ...FUNCTIONS.map((name) => ({ value: name, label: t(`functions.${name}`) })),
          ]}
          value=""
          onChange={({ target: { value: name } }) =>
            name === 'getAnswer' ? insert(`${name}('`, `')`) : insert(`${name}(`, ')')
          }
        />
      </Group>
    </Stack>
  );
}
