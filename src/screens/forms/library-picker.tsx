import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconForms } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_FORM_NAME_LENGTH } from '#domain/forms/limits.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { useLibraryPicker } from './use-library-picker.ts';

export function LibraryPicker({ studyId, onClose }: { studyId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('forms');
  const [search, setSearch] = useState('');
  const { forms, taken, copying, copy } = useLibraryPicker(studyId, search);
  return (
    <StackedModal title={t('fromLibrary')} onClose={onClose} size={600}>
      <Stack gap="sm">
        <SearchBox
          data-autofocus
          aria-label={t('search')}
          maxLength={MAX_FORM_NAME_LENGTH}
          value={search}
          onChange={setSearch}
        />
        {forms.error && <LoadFailed error={forms.error} onRetry={forms.refetch} />}
        {forms.isPending && <Skeleton h={120} />}
        {forms.data?.totalElements === 0 && (
          <EmptyState icon={IconForms} title={t('noMatch')} description={t('onlyApproved')} />
        )}
        {forms.data?.content.map(({ formId, name, formType, approvedVersion }) => (
          <Group key={formId} justify="space-between" wrap="nowrap">
            <Stack gap={0} miw={0}>
              <Text fw={600} truncate>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {[
                  t(`types.${formType}`),
                  t('versionNumber', { version: approvedVersion }),
                  taken.includes(name) && t('alreadyCopied'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </Stack>
            <Button
              variant="default"
              size="xs"
              flex="none"
              aria-label={t('copyNamed', { name })}
              loading={copying === formId}
              onClick={() => copy(formId)}
            >
              {t('ask.copy.confirm')}
            </Button>
          </Group>
        ))}
      </Stack>
    </StackedModal>
  );
}
