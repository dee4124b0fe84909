import { Group, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';
import type { Shelf } from '#domain/library/rules.ts';
import { AcceptNameButton } from '../files/accept-name-button.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import type { EditRecord } from '../shared/use-edit-record.ts';
import { useItemDetails, useItemEdit, useNewItem, type ItemValues } from './use-item-edit.ts';

interface ItemFormProps {
  edit: EditRecord<ItemValues>;
  fields: readonly (keyof ItemValues)[];
  saveLabel?: string;
  /** Under the fields. */
  children?: ReactNode;
}

export function ItemForm({ edit, fields, saveLabel, children }: ItemFormProps): ReactNode {
  const { t } = useTranslation('library');
  const { form } = edit;
  const { failure } = edit.state.context;
  const input = (field: keyof ItemValues): object => ({ label: t(`fields.${field}`), ...form.getInputProps(field) });
  return (
    <EditForm edit={edit} labelOf={(field) => t(`fields.${field}`)} saveLabel={saveLabel}>
      <Stack gap="sm">
        {fields.includes('name') && <TextInput key={form.key('name')} withAsterisk data-autofocus {...input('name')} />}
        {failure && form.errors.name && (
          <Group>
            <AcceptNameButton
              failure={failure}
              onAccept={(name) => {
                form.setFieldValue('name', name);
                edit.save();
              }}
            />
          </Group>
        )}
        {fields.includes('linkURL') && (
          <TextInput key={form.key('linkURL')} withAsterisk inputMode="url" {...input('linkURL')} />
        )}
        {fields.includes('description') && (
          <Textarea key={form.key('description')} rows={3} {...input('description')} />
        )}
        {children}
      </Stack>
    </EditForm>
  );
}

interface DialogProps {
  shelf: Shelf;
  onClose: () => void;
}

export function NewItemDialog({
  shelf,
  path,
  kind,
  onClose,
}: DialogProps & { path: string; kind: 'folder' | 'link' }): ReactNode {
  const { t } = useTranslation('library');
  const edit = useNewItem(shelf, path, kind, onClose);
  const title = t(kind === 'folder' ? 'createFolder' : 'addLink');
  return (
    <RecordDialog edit={edit} title={title}>
      <ItemForm
        edit={edit}
        fields={kind === 'folder' ? ['name'] : ['name', 'linkURL', 'description']}
        saveLabel={title}
      />
    </RecordDialog>
  );
}

export function RenameDialog({ shelf, item, onClose }: DialogProps & { item: LibraryItem }): ReactNode {
  const { t } = useTranslation('library');
  const edit = useItemEdit(shelf, useItemDetails(shelf, item.id).data ?? item, 'rename', onClose);
  return (
    <RecordDialog edit={edit} title={t('rename')}>
      <ItemForm edit={edit} fields={['name']} saveLabel={t('rename')} />
    </RecordDialog>
  );
}
