import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { jsonTextOf, syntaxFaultAt, withJsonText, workOf } from '#domain/builder/work.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import classes from './builder.module.css';
import type { Builder } from './use-builder.ts';

export function JsonTab({ builder: { work, change, faults, isReadOnly } }: { builder: Builder }): ReactNode {
  const { t } = useTranslation('builder');
  const box = useRef<HTMLTextAreaElement>(null);
  // The person's own spacing stays for as long as it says what the form holds.
  const [typed, setTyped] = useState<{ text: string; json: FormDefinition }>();
  const { json, unread } = work;
  const text = useMemo(() => unread ?? (typed?.json === json ? typed.text : jsonTextOf(json)), [unread, typed, json]);
  const isBroken = unread !== undefined && faults[0]?.code === 'FormJsonInvalid';
  const offset = isBroken ? syntaxFaultAt(text) : undefined;
  const before = text.slice(0, offset ?? 0).split('\n');

  function goToFault(): void {
    if (!box.current || offset === undefined) return;
    box.current.focus();
    box.current.setSelectionRange(offset, offset + 1);
    box.current.scrollTop = (box.current.scrollHeight * (before.length - 4)) / text.split('\n').length;
  }
  return (
    <Stack gap="xs">
      <Textarea
        ref={box}
        label={t('json.label')}
        description={t('json.hint')}
        classNames={{ input: classes.json }}
        spellCheck={false}
        wrap="off"
        readOnly={isReadOnly}
        value={text}
        error={
          isBroken
            ? t('json.brokenAt', { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 })
            : unread !== undefined && faults.length > 0
        }
        onChange={({ target }) => {
          const next = withJsonText(work, target.value);
          setTyped(next.unread === undefined ? { text: target.value, json: next.json } : undefined);
          change(next, { field: 'json' });
        }}
      />
      {unread !== undefined && (
        <Group gap="xs">
          {isBroken && (
            <Button variant="default" size="xs" onClick={goToFault}>
              {t('json.goToFault')}
            </Button>
          )}
          <Button variant="default" size="xs" onClick={() => change(workOf(work))}>
            {t('json.revert')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
