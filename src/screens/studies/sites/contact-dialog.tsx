import { Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySiteRecord } from '#domain/studies/study.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import { CONTACT_FIELDS, useSiteContact } from './use-study-sites.ts';

export function ContactDialog({
  studyId,
  site,
  onClose,
}: {
  studyId: string;
  site: StudySiteRecord;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('studies');
  const edit = useSiteContact(studyId, site, onClose);
  const { form } = edit;
  return (
    <RecordDialog edit={edit} title={t('sites.contactTitle', { name: site.siteName })}>
      <EditForm edit={edit} labelOf={(field) => t(`fields.${field}`)}>
        <Stack gap="sm">
          <Text c="dimmed">{t('sites.contactHint')}</Text>
          {CONTACT_FIELDS.map((field) => (
            <TextInput
              key={field}
              label={t(`fields.${field}`)}
              autoComplete="off"
              value={form.values[field] ?? ''}
              error={form.errors[field]}
              onChange={({ currentTarget }) => form.setFieldValue(field, currentTarget.value || null)}
            />
          ))}
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
