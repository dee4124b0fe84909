import { Alert, Button, Fieldset, Group } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFocusAfterLock } from './use-focus-after-lock.ts';

interface DraftFieldsetProps {
  editor: { formId: string; wasRestored: boolean };
  disabled: boolean;
  onSubmit: () => void;
  onDiscardDraft: () => void;
  children: ReactNode;
}

/** The form element around a draft's fields. */
export function DraftFieldset({ editor, disabled, onSubmit, onDiscardDraft, children }: DraftFieldsetProps): ReactNode {
  const { t } = useTranslation('editing');
  const rememberFocus = useFocusAfterLock(editor.formId, disabled);
  return (
    <form
      id={editor.formId}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles the submit of a dialog's form up to the form that opened the dialog.
        if (event.target === event.currentTarget) onSubmit();
      }}
    >
      <Fieldset variant="unstyled" disabled={disabled} onFocus={rememberFocus}>
        {editor.wasRestored && (
          <Alert color="blue" icon={<IconHistory size={18} />} py="xs" mb="md">
            <Group justify="space-between" gap="xs">
              {t('restored')}
              <Button variant="default" size="compact-sm" onClick={onDiscardDraft}>
                {t('discardDraft')}
              </Button>
            </Group>
          </Alert>
        )}
        {children}
      </Fieldset>
    </form>
  );
}
