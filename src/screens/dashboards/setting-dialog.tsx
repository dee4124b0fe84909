import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import type { SettingEdit } from './use-settings.ts';

interface SettingDialogProps<Value> {
  edit: SettingEdit<Value>;
  title: string;
  size?: number;
  /** The value in words, for when a colleague has changed it too. */
  describe?: (value: Value) => string;
  actions?: ReactNode;
  children: ReactNode;
}

export function SettingDialog<Value>({
  edit,
  title,
  size,
  describe,
  actions,
  children,
}: SettingDialogProps<Value>): ReactNode {
  const { t } = useTranslation('dashboards');
  return (
    <RecordDialog edit={edit} title={title} size={size}>
      <EditForm
        edit={edit}
        labelOf={() => title}
        describe={(_, value) => describe?.(value as Value)}
        failureTitle={t('saveFailed')}
        actions={actions}
      >
        {children}
      </EditForm>
    </RecordDialog>
  );
}
