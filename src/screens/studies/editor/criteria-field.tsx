import { Button, CloseButton, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useRef, type ClipboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { setField } from './fields.tsx';
import type { StudyEdit } from './use-study-form.ts';

export function CriteriaField({
  edit,
  name,
}: {
  edit: StudyEdit;
  name: 'inclusionCriteria' | 'exclusionCriteria';
}): ReactNode {
  const { t } = useTranslation('studies');
  const list = useRef<HTMLDivElement>(null);
  const { values, errors } = edit.form;
  const criteria = values[name];
  function change(next: string[], focusAt: number): void {
    flushSync(() => setField(edit, name, next));
    (
      list.current?.querySelectorAll('textarea')[focusAt] ?? list.current?.querySelector<HTMLElement>('[data-add]')
    )?.focus();
  }
  function pasteAsList(event: ClipboardEvent, index: number): void {
    const lines = event.clipboardData
      .getData('text')
      .split('\n')
      .map((line) => line.replace(/^\s*[-*•]\s+/, '').trim())
      .filter(Boolean);
    if (criteria[index] || lines.length < 2) return;
    event.preventDefault();
    change(criteria.toSpliced(index, 1, ...lines), index + lines.length - 1);
  }
  return (
    <Stack gap={6} ref={list} data-wide>
      {criteria.map((criterion, index) => {
        const label = t(`criteria.${name}.item`, { number: index + 1 });
        return (
          <Group key={index} gap="xs" wrap="nowrap" align="flex-start">
            <Text c="dimmed" w={24} ta="right" mt={8} aria-hidden>
              {index + 1}.
            </Text>
            <Textarea
              aria-label={label}
              flex={1}
              autosize
              placeholder={t('criteria.hint')}
              value={criterion}
              error={errors[`${name}.${index}`]}
              onPaste={(event) => pasteAsList(event, index)}
              onChange={({ currentTarget }) => setField(edit, name, criteria.with(index, currentTarget.value))}
            />
            <CloseButton
              mt={4}
              aria-label={t('criteria.remove', { label })}
              onClick={() => change(criteria.toSpliced(index, 1), index)}
            />
          </Group>
        );
      })}
      {errors[name] && (
        <Text c="red" size="xs">
          {errors[name]}
        </Text>
      )}
      <Button
        data-add
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<IconPlus size={14} aria-hidden />}
        onClick={() => change([...criteria, ''], criteria.length)}
      >
        {t(`criteria.${name}.add`)}
      </Button>
    </Stack>
  );
}
