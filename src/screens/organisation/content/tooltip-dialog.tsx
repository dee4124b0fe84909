import { Autocomplete, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import type { Tooltip, TooltipFields } from '#domain/organisation/tooltip.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import { useEditTooltip } from './use-tooltip-editing.ts';

interface TooltipDialogProps {
  language: ContentLanguage;
  /** Without it, a new one. */
  tooltip: Tooltip | undefined;
  terms: string[];
  onClose: () => void;
}

export function TooltipDialog({ language, tooltip, terms, onClose }: TooltipDialogProps): ReactNode {
  const { t } = useTranslation('organisation');
  const edit = useEditTooltip(language, tooltip, onClose);
  const { form } = edit;
  const labelOf = (field: keyof TooltipFields): string => t(`content.fields.${field}`);
  return (
    <RecordDialog edit={edit} title={`${t(tooltip ? 'content.edit' : 'content.add')} · ${t(`languages.${language}`)}`}>
      <EditForm edit={edit} labelOf={labelOf}>
        <Stack gap="sm">
          <Autocomplete
            label={labelOf('term')}
            description={t('content.termHint')}
            withAsterisk
            data={terms}
            openOnFocus={false}
            data-autofocus
            {...form.getInputProps('term')}
          />
          <TextInput label={labelOf('title')} withAsterisk autoComplete="off" {...form.getInputProps('title')} />
          <Textarea
            label={labelOf('definition')}
            withAsterisk
            autosize
            minRows={4}
            maxRows={12}
            {...form.getInputProps('definition')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
