import { Alert, Flex, Stack, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnnouncementInput } from '#domain/dashboards/announcement.ts';
import { MediaField } from '../files/media-field.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import type { EditRecord } from '../shared/use-edit-record.ts';
import { RichContent } from './rich-content.tsx';

interface AnnouncementFormProps {
  edit: EditRecord<AnnouncementInput>;
  readOnly: boolean;
  /** At the end of the side column. */
  children?: ReactNode;
}

export function AnnouncementForm({ edit, readOnly, children }: AnnouncementFormProps): ReactNode {
  const { t } = useTranslation('announcements');
  const { form } = edit;
  const { content, isHtml, imageId } = form.values;
  return (
    <EditForm
      edit={edit}
      readOnly={readOnly}
      labelOf={(field) => t(`fields.${field}`)}
      describe={(field, value) => (field === 'imageId' && value ? t('anImage') : undefined)}
      failureTitle={t('saveFailed')}
    >
      <Flex gap="xl" wrap="wrap" mb="md">
        <Stack flex="3 1 480px" miw={0} maw={860}>
          <TextInput label={t('fields.title')} withAsterisk {...form.getInputProps('title')} />
          {isHtml ? (
            <Textarea
              label={t('fields.content')}
              description={t('htmlHint')}
              withAsterisk
              autosize
              minRows={12}
              maxRows={30}
              spellCheck={false}
              styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
              {...form.getInputProps('content')}
            />
          ) : (
            <RichContent
              value={content}
              onChange={(html) => form.setFieldValue('content', html)}
              error={form.errors.content}
              isLocked={readOnly || edit.state.hasTag('locked')}
            />
          )}
          {!isHtml && /<table/i.test(content) && <Alert color="orange">{t('tableWarning')}</Alert>}
          <Switch label={t('fields.isHtml')} {...form.getInputProps('isHtml', { type: 'checkbox' })} />
        </Stack>
        <Stack flex="1 1 260px" miw={0} maw={380} gap="lg" pt={4}>
          <Switch
            label={t('fields.published')}
            description={t('publishedHint')}
            {...form.getInputProps('published', { type: 'checkbox' })}
          />
          <MediaField
            kind="image"
            label={t('fields.imageId')}
            value={imageId}
            error={form.errors.imageId}
            onChange={(id) => form.setFieldValue('imageId', id)}
          />
          {children}
        </Stack>
      </Flex>
    </EditForm>
  );
}
