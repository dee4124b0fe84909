import { Group, Stack, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { kindOf } from '#domain/builder/kinds.ts';
import { isRepeating, parentOf, partAt } from '#domain/builder/tree.ts';
import type { Question } from '#domain/forms/definition.ts';
import { titleOf } from '#domain/forms/elements.ts';
import classes from '../builder.module.css';
import { IconButton } from '../icon-button.tsx';
import type { FieldProps } from './editing.ts';
import { ExpressionInput } from './expression-input.tsx';
import { FieldGroup, SmallButton } from './field-group.tsx';
import { WordingInput } from './inputs.tsx';

type Check = NonNullable<Question['validators']>[number];

export function ChecksField({ editing }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const question = editing.part as Question;
  const { validators: checks = [], name } = question;
  const variable = isRepeating(partAt(editing.form, parentOf(editing.place))) ? `panel.${name}` : name;
  const write = (next: Check[], field?: string): void =>
    editing.set('validators', next.length > 0 ? next : undefined, field);
  const actions = (
    <>
      <SmallButton onClick={() => write([...checks, { type: 'expression', expression: `{${variable}} notempty` }])}>
        {t('checks.addRule')}
      </SmallButton>
      {question.type === 'text' && (
        <SmallButton onClick={() => write([...checks, { type: 'regex', regex: '' }])}>
          {t('checks.addPattern')}
        </SmallButton>
      )}
    </>
  );
  return (
    <FieldGroup label={t('forms:properties.validators')} actions={actions} error={editing.faultOf('validators')}>
      {checks.map((check, index) => {
        const put = (next: Check): void => write(checks.with(index, next), `check ${index}`);
        return (
          <Group key={index} gap={4} wrap="nowrap" align="flex-start">
            <Stack gap={4} flex={1} miw={0}>
              {check.type === 'regex' ? (
                <TextInput
                  label={t('checks.pattern')}
                  placeholder="^[A-Z]{2}\d{4}$"
                  classNames={{ input: classes.code }}
                  value={check.regex}
                  onChange={({ target }) => put({ ...check, regex: target.value })}
                />
              ) : (
                <ExpressionInput
                  editing={editing}
                  label={t('checks.rule')}
                  own={{ variable, title: titleOf(question), kind: kindOf(question), isEarlier: true }}
                  value={check.expression}
                  onChange={(expression) => put({ ...check, expression })}
                />
              )}
              <WordingInput
                label={t('checks.message')}
                text={check.text}
                language={editing.language}
                onChange={(text) => put({ ...check, text })}
              />
            </Stack>
            <IconButton
              icon={IconX}
              label={t('checks.remove', { number: index + 1 })}
              onClick={() => write(checks.toSpliced(index, 1))}
            />
          </Group>
        );
      })}
    </FieldGroup>
  );
}
