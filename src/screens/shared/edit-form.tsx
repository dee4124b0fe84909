import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConflictDialog } from './conflict-dialog.tsx';
import { DiscardDialog } from './discard-dialog.tsx';
import { DraftFieldset } from './draft-fieldset.tsx';
import { FormFooter } from './form-footer.tsx';
import type { EditRecord } from './use-edit-record.ts';

interface EditFormProps<Values extends object> {
  edit: EditRecord<Values>;
  /** A field's label, for the conflict dialog. */
  labelOf: (field: keyof Values & string) => string;
  /** A value in words, where the value itself is an id or a code. */
  describe?: (field: keyof Values & string, value: unknown) => string | undefined;
  readOnly?: boolean;
  saveLabel?: string;
  failureTitle?: string;
  /** At the start of the footer. */
  actions?: ReactNode;
  children: ReactNode;
}

export function EditForm<Values extends object>(props: EditFormProps<Values>): ReactNode {
  const { edit, labelOf, describe, readOnly = false, saveLabel, actions, children } = props;
  const { t } = useTranslation(['editing', 'common']);
  const { state } = edit;
  const inWords = (value: unknown): string => {
    if (typeof value === 'boolean') return t(value ? 'common:yes' : 'common:no');
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    return Object.values(value ?? {})
      .map(inWords)
      .filter(Boolean)
      .join(', ');
  };
  const conflicts = edit.conflicts.map(({ field, theirs, yours }) => ({
    field,
    label: labelOf(field),
    theirs: describe?.(field, theirs) ?? inWords(theirs),
    yours: describe?.(field, yours) ?? inWords(yours),
  }));
  return (
    <>
      <DraftFieldset
        editor={edit}
        disabled={readOnly || state.hasTag('locked')}
        onSubmit={edit.save}
        onDiscardDraft={edit.discardEdits}
      >
        {children}
      </DraftFieldset>
      {!readOnly && (
        <FormFooter failure={state.context.failure} failureTitle={props.failureTitle ?? t('saveFailed')}>
          <Group justify="flex-end" gap="xs">
            {actions && (
              <Group gap="xs" mr="auto">
                {actions}
              </Group>
            )}
            {(edit.canClose || edit.isEdited) && (
              <Button variant="subtle" color="gray" onClick={edit.leaving.leave} disabled={state.hasTag('busy')}>
                {t(edit.isEdited || edit.isNew ? 'common:cancel' : 'common:close')}
              </Button>
            )}
            <Button
              type="submit"
              form={edit.formId}
              loading={state.hasTag('busy')}
              disabled={!edit.isEdited && !edit.isNew}
            >
              {saveLabel ?? t('common:save')}
            </Button>
          </Group>
        </FormFooter>
      )}
      {state.matches('conflict') && (
        <ConflictDialog conflicts={conflicts} onResolve={edit.resolve} onClose={edit.keepEditing} />
      )}
      <DiscardDialog {...edit.leaving.dialog} />
    </>
  );
}
