import { Button, Group, Image, Input, Stack } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDIA, mediaAddress, type MediaKind } from '#domain/files/media.ts';
import { ChooseFileButton } from './choose-file-button.tsx';
import { UploadStatus } from './upload-status.tsx';
import { useMediaUpload } from './use-upload.ts';

interface MediaFieldProps {
  kind: MediaKind;
  label: string;
  /** A stored file's id. */
  value?: string | null;
  onChange: (fileId: string | null) => void;
  error?: ReactNode;
  /** Shown in place of the file, for a picture that is kept elsewhere. */
  address?: string | null;
}

export function MediaField({ kind, label, value, onChange, error, address }: MediaFieldProps): ReactNode {
  const { t } = useTranslation('files');
  const labelId = useId();
  const upload = useMediaUpload(kind, onChange);
  const source = address ?? (value ? mediaAddress(value) : null);
  const isBusy = !upload.state.can({ type: 'choose' });
  return (
    <Input.Wrapper
      component="fieldset"
      bd={0}
      p={0}
      m={0}
      miw={0}
      aria-labelledby={labelId}
      label={label}
      labelElement="div"
      labelProps={{ id: labelId }}
      description={t(`limit.${kind}`, { megabytes: MEDIA[kind].maxMegabytes })}
      error={error}
    >
      <Stack gap="xs" my={6}>
        {source && kind === 'image' && (
          <Image src={source} alt={label} mah={140} w="fit-content" maw="100%" miw={32} fit="contain" radius="sm" />
        )}
        {source && kind === 'video' && (
          // oxlint-disable-next-line jsx-a11y/media-has-caption -- The file is the user's, and captions come inside it.
          <video src={source} aria-label={label} controls preload="metadata" style={{ maxWidth: 'min(100%, 420px)' }} />
        )}
        <UploadStatus upload={upload} />
        <Group gap="xs">
          <ChooseFileButton
            accept={MEDIA[kind].types.join(',')}
            onChoose={upload.choose}
            disabled={isBusy}
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t(source ? 'replace' : `choose.${kind}`)}
          </ChooseFileButton>
          {source && (
            <Button variant="subtle" color="gray" disabled={isBusy} onClick={() => onChange(null)}>
              {t('remove')}
            </Button>
          )}
        </Group>
      </Stack>
    </Input.Wrapper>
  );
}
