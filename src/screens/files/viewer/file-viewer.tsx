import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconDownload, IconFileOff, IconInfoCircle } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isViewable, MAX_VIEWED_PDF_MEGABYTES, type FileFacts } from '#domain/files/documents.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import type { FetchLink } from '#services/files.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { useFocusReturn } from '../../shared/use-focus-return.ts';
import { useFileDownload, useViewFile } from './use-view-file.ts';
import classes from './viewer.module.css';

const PdfPages = lazy(() => import('./pdf-pages.tsx'));

interface FileViewerProps {
  file: FileFacts;
  fetchLink: FetchLink;
  onClose: () => void;
}

const Waiting = ({ label }: { label: string }): ReactNode => (
  <Stack component="output" m="auto" align="center" gap="xs">
    <Loader color="gray" />
    {label}
  </Stack>
);

function Viewed({ file, fetchLink }: Omit<FileViewerProps, 'onClose'>): ReactNode {
  const { t } = useTranslation(['files', 'common']);
  const { state, content, refresh } = useViewFile(file.contentType, fetchLink);
  const { failure } = state.context;
  if (failure) {
    return (
      <Stack role="alert" m="auto">
        <EmptyState icon={IconAlertTriangle} title={t('viewer.failed')} description={describeFailure(failure)}>
          <Button variant="default" onClick={refresh}>
            {t('viewer.refresh')}
          </Button>
        </EmptyState>
      </Stack>
    );
  }
  if (state.hasTag('busy') || !content)
    return <Waiting label={t(state.matches('loading') ? 'common:loading' : 'viewer.retrying')} />;
  if (content.kind === 'pdf') {
    return (
      <Suspense fallback={<Waiting label={t('common:loading')} />}>
        <PdfPages pdf={content.pdf} />
      </Suspense>
    );
  }
  return (
    <div className={classes.stage}>
      {content.kind === 'image' ? (
        <img src={content.address} alt={file.name} className={classes.media} />
      ) : (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- The file is the user's, and captions come inside it.
        <video
          src={content.address}
          aria-label={file.name}
          className={classes.media}
          controls
          controlsList="nodownload"
        />
      )}
    </div>
  );
}

/** Full screen, for any stored file. Mount it to open it, and offer it only where `isViewable`. */
export function FileViewer({ file, fetchLink, onClose }: FileViewerProps): ReactNode {
  const { t } = useTranslation(['files', 'common']);
  const download = useFileDownload(file.name, fetchLink);
  useFocusReturn();
  return (
    <Modal.Root opened fullScreen onClose={onClose} zIndex={260} classNames={{ content: classes.frame }}>
      <Modal.Content>
        <Modal.Header component="div" py="xs">
          <Stack gap={2} flex={1} miw={0}>
            <Modal.Title style={{ overflowWrap: 'anywhere' }}>{file.name}</Modal.Title>
            <Group gap={4} wrap="nowrap" c="dimmed">
              <IconInfoCircle size={14} aria-hidden />
              <Text size="xs">{t('viewer.external')}</Text>
            </Group>
          </Stack>
          <Button
            variant="default"
            size="xs"
            mx="xs"
            leftSection={<IconDownload size={14} aria-hidden />}
            {...download}
          >
            {t('download')}
          </Button>
          <Modal.CloseButton aria-label={t('common:close')} data-autofocus />
        </Modal.Header>
        <div className={classes.body}>
          {isViewable(file) ? (
            <Viewed file={file} fetchLink={fetchLink} />
          ) : (
            <EmptyState
              icon={IconFileOff}
              title={t('viewer.notShown')}
              description={t('viewer.downloadOnly', { megabytes: MAX_VIEWED_PDF_MEGABYTES })}
            />
          )}
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}
