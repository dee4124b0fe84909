import { Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StatementSeries } from '#contract/consent-statements.ts';
import type { Statement, StatementFields } from '#domain/organisation/consent-statement.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import { useEditStatement } from './use-statements.ts';

interface StatementDialogProps {
  series: StatementSeries;
  versions: readonly Statement[];
  draft: Statement | undefined;
  onClose: () => void;
}

export function StatementDialog({ series, versions, draft, onClose }: StatementDialogProps): ReactNode {
  const { t } = useTranslation('organisation');
  const edit = useEditStatement(series, versions, draft, onClose);
  const labelOf = (field: keyof StatementFields): string => t(`statements.fields.${field}`);
  return (
    <RecordDialog
      edit={edit}
      title={`${t(`statements.types.${series.type}`)} · ${t(`languages.${series.language}`)}`}
      size={720}
    >
      <EditForm edit={edit} labelOf={labelOf} saveLabel={t('statements.saveDraft')}>
        <Stack gap="sm">
          <TextInput
            label={labelOf('statementVersion')}
            withAsterisk
            autoComplete="off"
            styles={{ wrapper: { maxWidth: 160 } }}
            {...edit.form.getInputProps('statementVersion')}
          />
          <Textarea
            label={labelOf('text')}
            withAsterisk
            autosize
            minRows={8}
            maxRows={18}
            data-autofocus
            {...edit.form.getInputProps('text')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
