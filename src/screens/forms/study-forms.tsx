import { Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCopy, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { newFormAddress } from '#domain/forms/addresses.ts';
import { mayEditForms } from '#domain/forms/rights.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { ImportFormsButton } from '../form-import/import-forms-button.tsx';
import { useAccount } from '../session/use-account.ts';
import { FormTable } from './form-table.tsx';
import { LibraryPicker } from './library-picker.tsx';
import { useFormList } from './use-form-list.ts';

export default function StudyForms({ study: { studyUuid, archived } }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('forms');
  const mayAdd = useAccount().may(mayEditForms) && !archived;
  const list = useFormList(studyUuid);
  const [isPicking, picker] = useDisclosure();
  const lacksPrescreening = list.forms.data?.content[0]?.isPrescreenExist === false;
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <Text c="dimmed" flex="1 1 280px">
          {t(lacksPrescreening ? 'noPrescreening' : 'studyHint')}
        </Text>
        {mayAdd && (
          <Group gap="xs">
            <ImportFormsButton studyId={studyUuid} />
            <Button variant="default" leftSection={<IconCopy size={16} aria-hidden />} onClick={picker.open}>
              {t('fromLibrary')}
            </Button>
            <Button
              component={Link}
              href={newFormAddress(studyUuid)}
              variant="default"
              leftSection={<IconPlus size={16} aria-hidden />}
            >
              {t('add')}
            </Button>
          </Group>
        )}
      </Group>
      <FormTable list={list} emptyHint={t('emptyStudy')} isClosed={archived} />
      {isPicking && <LibraryPicker studyId={studyUuid} onClose={picker.close} />}
    </Stack>
  );
}
