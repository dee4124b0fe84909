import { ActionIcon, Button, Menu, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconChevronDown,
  IconChevronUp,
  IconDotsVertical,
  IconDownload,
  IconEye,
  IconTrash,
  IconUpload,
} from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Attachment, AttachmentVersion } from '#contract/attachments.ts';
import { DOCUMENT_ACCEPT } from '#domain/files/documents.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { FileLine } from '../files/file-line.tsx';
import { StoredFileLine } from '../files/stored-file-line.tsx';
import { UploadStatus } from '../files/upload-status.tsx';
import { useStoredFile } from '../files/use-stored-file.ts';
import { FileViewer } from '../files/viewer/file-viewer.tsx';
import { useAccount } from '../session/use-account.ts';
import { useAttachmentUpload, type Attachments } from './use-attachments.ts';

interface AttachmentItemProps extends Pick<Attachments, 'mayEdit' | 'linkTo' | 'deletion'> {
  participantId: string;
  attachment: Attachment;
}

export function AttachmentItem({
  participantId,
  attachment,
  mayEdit,
  linkTo,
  deletion,
}: AttachmentItemProps): ReactNode {
  const { t } = useTranslation('files');
  const { timeZone } = useAccount();
  const { attachmentId, fileName, versions } = attachment;
  const { mayView, mayDownload, open, download, viewer } = useStoredFile(
    attachment,
    linkTo(attachmentId, attachment.version),
  );
  const upload = useAttachmentUpload(participantId, attachment);
  const chooser = useRef<HTMLInputElement>(null);
  const menuButton = useRef<HTMLButtonElement>(null);
  const [showsEarlier, { toggle }] = useDisclosure();
  const earlier = versions.slice(1);
  const Chevron = showsEarlier ? IconChevronUp : IconChevronDown;
  const detailsOf = ({ version, dateAdded, addedBy }: AttachmentVersion): (string | null)[] => {
    const [year, month, day] = dateIn(timeZone, new Date(dateAdded)).split('-');
    return [attachment.version > 1 ? t('version', { version }) : null, t('date', { year, month, day }), addedBy];
  };
  // The menu's item is gone by the time a dialog closes, so the dialog must find the focus on the menu's button.
  const fromMenu = (act: () => void) => (): void => {
    menuButton.current?.focus();
    act();
  };
  return (
    <Stack component="li" gap={6} py="xs" style={{ borderTop: '1px solid var(--mantine-color-default-border)' }}>
      <FileLine file={attachment} details={detailsOf(attachment)} onOpen={open}>
        <Menu position="bottom-end" returnFocus={!viewer && !deletion.dialog.opened}>
          <Menu.Target>
            <ActionIcon ref={menuButton} variant="subtle" color="gray" aria-label={t('menu', { name: fileName })}>
              <IconDotsVertical size={16} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item leftSection={<IconEye size={16} aria-hidden />} disabled={!mayView} onClick={fromMenu(open)}>
              {t('view')}
            </Menu.Item>
            {mayEdit && (
              <Menu.Item
                leftSection={<IconUpload size={16} aria-hidden />}
                disabled={!upload.state.can({ type: 'choose' })}
                onClick={() => chooser.current?.click()}
              >
                {t('updateVersion')}
              </Menu.Item>
            )}
            <Menu.Item leftSection={<IconDownload size={16} aria-hidden />} disabled={!mayDownload} onClick={download}>
              {t('download')}
            </Menu.Item>
            {mayEdit && (
              <Menu.Item
                leftSection={<IconTrash size={16} aria-hidden />}
                onClick={fromMenu(() => deletion.ask([attachmentId, fileName]))}
              >
                {t('delete.action')}
              </Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      </FileLine>
      <input
        ref={chooser}
        type="file"
        accept={DOCUMENT_ACCEPT}
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) upload.choose(currentTarget.files[0]);
          currentTarget.value = '';
        }}
      />
      <UploadStatus upload={upload} />
      {earlier.length > 0 && (
        <Stack gap={6} pl={32} pr={38}>
          <Button
            variant="subtle"
            color="gray"
            size="compact-xs"
            w="fit-content"
            ml={-7}
            rightSection={<Chevron size={12} aria-hidden />}
            aria-expanded={showsEarlier}
            onClick={toggle}
          >
            {t('earlier', { count: earlier.length })}
          </Button>
          {showsEarlier &&
            earlier.map((file) => (
              <StoredFileLine
                key={file.fileId}
                file={file}
                details={detailsOf(file)}
                fetchLink={linkTo(attachmentId, file.version)}
              />
            ))}
        </Stack>
      )}
      {viewer && <FileViewer {...viewer} />}
    </Stack>
  );
}
