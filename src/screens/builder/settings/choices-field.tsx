import { Group, Stack, Textarea, TextInput } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconX } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { choicesAsLines, choicesFromLines, codeFrom, nextCode, withLabel } from '#domain/builder/choices.ts';
import { recode } from '#domain/builder/edits.ts';
import { wordingIn } from '#domain/builder/texts.ts';
import { propertiesOf } from '#domain/builder/tree.ts';
import type { Choice } from '#domain/forms/definition.ts';
import { textIn } from '#domain/forms/elements.ts';
import { IconButton } from '../icon-button.tsx';
import type { FieldProps } from './editing.ts';
import { FieldGroup, SmallButton } from './field-group.tsx';
import { NameInput } from './inputs.tsx';

/** More than this are easier to handle, and quicker to draw, as lines of text. */
const MAX_ROWS = 25;

interface ListProps extends FieldProps {
  choices: Choice[];
}

function ChoiceLines({ editing: { language, set }, property, choices }: ListProps): ReactNode {
  const { t } = useTranslation('builder');
  // Other languages are looked up in the choices as they were, which a half-typed code would lose.
  const [typed, setTyped] = useState<{ lines: string; choices: Choice[]; before: Choice[] }>();
  const current = typed?.choices === choices ? typed : undefined;
  return (
    <Textarea
      aria-label={t('choices.lines')}
      description={t('choices.linesHint')}
      rows={8}
      resize="vertical"
      value={current?.lines ?? choicesAsLines(choices, language)}
      onChange={({ target: { value: lines } }) => {
        const before = current?.before ?? choices;
        const read = choicesFromLines(lines, before, language);
        setTyped({ lines, choices: read, before });
        set(property, read, property);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function ChoiceRows({ editing, property, choices, onAdd }: ListProps & { onAdd: (index: number) => void }): ReactNode {
  const { t } = useTranslation(['builder', 'errors']);
  const { place, language, set } = editing;
  return choices.map((choice, index) => {
    const number = index + 1;
    const moveTo = (to: number): (() => void) | undefined =>
      choices[to] && (() => set(property, choices.toSpliced(index, 1).toSpliced(to, 0, choice)));
    const isTaken = (code: string): boolean =>
      choices.some((other) => other !== choice && String(other.value).toLowerCase() === code.toLowerCase());
    return (
      <Group key={index} gap={2} wrap="nowrap" align="flex-start">
        <NameInput
          size="xs"
          w={72}
          mr={4}
          aria-label={t('choices.code', { number })}
          value={String(choice.value)}
          refuse={(code) => (!code ? t('choices.codeMissing') : isTaken(code) ? t('choices.codeTaken') : undefined)}
          onChange={(code) =>
            editing.edit((form) => recode(form, place, property as 'choices', [choice.value, codeFrom(code)]))
          }
        />
        <TextInput
          size="xs"
          flex={1}
          data-label
          aria-label={t('choices.label', { number })}
          placeholder={textIn(choice.text) || t('choices.label', { number })}
          value={wordingIn(choice.text, language)}
          onChange={({ target }) =>
            set(property, choices.with(index, withLabel(choice, language, target.value)), `${property} ${index}`)
          }
          onKeyDown={({ key }) => key === 'Enter' && onAdd(number)}
        />
        <IconButton icon={IconArrowUp} label={t('choices.up', { number })} onClick={moveTo(index - 1)} />
        <IconButton icon={IconArrowDown} label={t('choices.down', { number })} onClick={moveTo(index + 1)} />
        <IconButton
          icon={IconX}
          label={t('choices.remove', { number })}
          onClick={() => set(property, choices.toSpliced(index, 1))}
        />
      </Group>
    );
  });
}

export function ChoicesField({ editing, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const rows = useRef<HTMLDivElement>(null);
  const choices = propertiesOf(editing.part)[property] as Choice[];
  const isLong = choices.length > MAX_ROWS;
  const [prefersLines, setPrefersLines] = useState(isLong);
  const isLines = prefersLines || isLong;
  /** Enter goes on to the next label if that is still empty. */
  function goOnTo(index: number): void {
    if (choices[index]?.text || index === choices.length)
      flushSync(() => editing.set(property, choices.toSpliced(index, 0, { value: nextCode(choices) })));
    rows.current?.querySelectorAll<HTMLElement>('[data-label]')[index]?.focus();
  }
  const actions = (
    <>
      {!isLines && <SmallButton onClick={() => goOnTo(choices.length)}>{t('choices.add')}</SmallButton>}
      {!isLong && (
        <SmallButton onClick={() => setPrefersLines(!isLines)}>{t(isLines ? 'choices.asList' : 'asText')}</SmallButton>
      )}
    </>
  );
  return (
    <FieldGroup label={t(`forms:properties.${property}`)} actions={actions} error={editing.faultOf(property)}>
      <Stack ref={rows} gap={4}>
        {isLines ? (
          <ChoiceLines editing={editing} property={property} choices={choices} />
        ) : (
          <ChoiceRows editing={editing} property={property} choices={choices} onAdd={goOnTo} />
        )}
      </Stack>
    </FieldGroup>
  );
}
