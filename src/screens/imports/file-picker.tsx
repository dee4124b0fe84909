import { Alert, Button, FileButton, Group, Text, ThemeIcon } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconAlertTriangle, IconDownload, IconFileUpload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { toastError } from '#ui/toasts.ts';
import classes from './imports.module.css';

interface FilePickerProps {
  /** Why the last file, `fileName`, was refused. */
  failure: Failure | null;
  fileName: string;
  /** What a row must hold. */
  needs: string;
  onTemplate: () => void;
  onChoose: (file: File) => void;
}

export function FilePicker({ failure, fileName, needs, onTemplate, onChoose }: FilePickerProps): ReactNode {
  const { t } = useTranslation('imports');
  const [isDragging, setDragging] = useState(false);
  // The whole window takes the file: the browser would answer a near miss by leaving the page.
  useWindowEvent('dragover', (event) => {
    event.preventDefault();
    setDragging(true);
  });
  useWindowEvent('dragleave', () => setDragging(false));
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    setDragging(false);
    const [file, another] = event.dataTransfer?.files ?? [];
    if (another) toastError(t('picker.oneAtATime'));
    else if (file) onChoose(file);
  });
  return (
    <>
      {failure && (
        <Alert color="red" icon={<IconAlertTriangle aria-hidden />} title={t('picker.refused', { fileName })}>
          {describeFailure(failure)}
        </Alert>
      )}
      <div className={classes.dropArea} data-dragging={isDragging || undefined}>
        <ThemeIcon size={44} radius="xl" variant="light" color="gray">
          <IconFileUpload size={22} aria-hidden />
        </ThemeIcon>
        <Text fw={600}>{t('picker.drop')}</Text>
        <Text size="sm" c="dimmed" maw={480}>
          {needs}
        </Text>
        <Group gap="xs" justify="center" mt="xs">
          <FileButton accept=".csv,.tsv,.txt,text/csv" onChange={(file) => file && onChoose(file)}>
            {(props) => <Button {...props}>{t('picker.choose')}</Button>}
          </FileButton>
          <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} onClick={onTemplate}>
            {t('picker.template')}
          </Button>
        </Group>
      </div>
    </>
  );
}
