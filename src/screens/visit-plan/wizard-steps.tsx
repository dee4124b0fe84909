import { Button, CloseButton, Fieldset, Group, NativeSelect, Stack } from '@mantine/core';
import { IconCopy, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Visit } from '#domain/visits/visit.ts';
import type { VisitWizard } from './use-visit-wizard.ts';
import { NamingFields, TimingFields } from './visit-fields.tsx';

export function NamingStep({ wizard }: { wizard: VisitWizard }): ReactNode {
  const { t } = useTranslation('visit-plan');
  const { drafts, editor, sources, sourceId, state, add } = wizard;
  const addAndFocus = (): void => {
    flushSync(() => add?.());
    [...document.querySelectorAll<HTMLElement>(`#${editor.formId} [data-autofocus]`)].at(-1)?.focus();
  };
  return (
    <Stack gap="xs">
      {drafts.map((draft, index) => (
        <Fieldset key={draft.visitId} legend={t('wizard.visit', { number: index + 1 })} p="sm" pt={0} miw={0}>
          <Group gap="xs" wrap="nowrap" align="flex-start">
            <NamingFields
              draft={draft}
              errorOf={(field) => editor.form.errors[`visits.${index}.${field}`]}
              onChange={(changes) => wizard.change(index, changes)}
            />
            {drafts.length > 1 && (
              <CloseButton
                mt={26}
                aria-label={t('wizard.remove', { number: index + 1 })}
                onClick={() => wizard.remove(draft.visitId)}
              />
            )}
          </Group>
        </Fieldset>
      ))}
      <Group justify="space-between" gap="xs">
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          disabled={!add}
          onClick={addAndFocus}
        >
          {t('wizard.add')}
        </Button>
        {sources.length > 0 && (
          <Group gap="xs" wrap="nowrap">
            <NativeSelect
              maw={260}
              aria-label={t('wizard.source')}
              data={[{ value: '', label: t('wizard.source') }, ...sources]}
              value={sourceId}
              onChange={({ target }) => wizard.setSourceId(target.value)}
            />
            <Button
              variant="default"
              flex="none"
              leftSection={<IconCopy size={16} aria-hidden />}
              disabled={!sourceId}
              loading={state.matches('copying')}
              onClick={() => wizard.send({ type: 'copy' })}
            >
              {t('wizard.copy')}
            </Button>
          </Group>
        )}
      </Group>
    </Stack>
  );
}

export function TimingStep({ wizard, plan }: { wizard: VisitWizard; plan: readonly Visit[] }): ReactNode {
  const { drafts, editor } = wizard;
  return (
    <Stack gap="xs">
      {drafts.map((draft, index) => (
        <Fieldset key={draft.visitId} legend={draft.name} p="sm" pt={0} miw={0}>
          <TimingFields
            draft={draft}
            visits={[...plan, ...drafts]}
            errorOf={(field) => editor.form.errors[`visits.${index}.${field}`]}
            onChange={(changes) => wizard.change(index, changes)}
          />
        </Fieldset>
      ))}
    </Stack>
  );
}
