import { Alert, Stack, Textarea } from '@mantine/core';
import { IconShieldLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FeedbackKind } from '#domain/organisation/feedback.ts';
import type { Area } from '../area.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { useFeedback } from './use-feedback.ts';
import { useRoutePattern } from './use-route-pattern.ts';

interface FeedbackDialogProps {
  kind: FeedbackKind;
  areas: readonly Area[];
  onClose: () => void;
}

export default function FeedbackDialog({ kind, areas, onClose }: FeedbackDialogProps): ReactNode {
  const { t } = useTranslation('feedback');
  const edit = useFeedback(kind, useRoutePattern(areas), onClose);
  const label = t(`${kind}.question`);
  return (
    <RecordDialog edit={edit} title={t(`${kind}.title`)}>
      <EditForm edit={edit} labelOf={() => label} saveLabel={t('send')}>
        <Stack gap="sm">
          <Alert color="yellow" role="note" icon={<IconShieldLock size={18} />} py="xs">
            {t('warning')}
          </Alert>
          <Textarea
            label={label}
            description={t('destination')}
            autosize
            minRows={5}
            maxRows={12}
            data-autofocus
            {...edit.form.getInputProps('message')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
