import { Fieldset, Group, NativeSelect, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FORM_TYPES, type FormType } from '#domain/forms/form.ts';
import { MAX_FORM_TAGS } from '#domain/forms/limits.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import type { Builder } from './use-builder.ts';
import { useFormTags } from './use-stored-form.ts';

export function FormDetails({ builder, isScreening }: { builder: Builder; isScreening: boolean }): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { work, change, state, send, detailFaults } = builder;
  const tags = useFormTags();
  const faultOf = (name: string): string | undefined => {
    const fault = detailFaults.find(({ field }) => field.startsWith(name));
    return fault && describeFailure(fault);
  };
  const chooseType = (formType: FormType): void =>
    builder.baseline.version === 0 ? change({ ...work, formType }) : send({ type: 'chooseType', formType });
  return (
    <Fieldset variant="unstyled" m={0} disabled={builder.isReadOnly}>
      <Group align="flex-start" gap="sm">
        <TextInput
          flex="3 1 260px"
          label={t('formName')}
          withAsterisk
          value={work.name}
          error={faultOf('name')}
          onChange={({ target }) => change({ ...work, name: target.value }, { field: 'formName' })}
        />
        <NativeSelect
          flex="1 1 150px"
          label={t('formType')}
          data={FORM_TYPES.map((value) => ({ value, label: t(`forms:types.${value}`) }))}
          value={work.formType}
          onChange={({ target }) => chooseType(target.value as FormType)}
        />
        <TagsInput
          flex="2 1 150px"
          label={t('forms:columns.tags')}
          data={tags}
          maxTags={MAX_FORM_TAGS}
          disabled={builder.isReadOnly}
          value={work.tags}
          error={faultOf('tags')}
          onChange={(chosen) => change({ ...work, tags: chosen })}
        />
      </Group>
      <ConfirmDialog
        opened={state.matches('confirmingType')}
        busy={false}
        isHarmless
        title={t('changeType.title', { type: t(`forms:types.${state.context.formType ?? work.formType}`) })}
        confirmLabel={t('changeType.confirm')}
        onConfirm={() => send({ type: 'confirmType' })}
        onCancel={() => send({ type: 'edit' })}
      >
        {t(isScreening ? 'changeType.screening' : 'changeType.text')}
      </ConfirmDialog>
    </Fieldset>
  );
}
