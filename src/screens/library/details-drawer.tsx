import { Anchor, Drawer, Skeleton, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryDetails } from '#contract/library.ts';
import type { Shelf } from '#domain/library/rules.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { fileSize } from '../files/file-size.ts';
import { StoredFileLine } from '../files/stored-file-line.tsx';
import { useAccount } from '../session/use-account.ts';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { useIsCovered } from '../shared/use-is-covered.ts';
import { ItemForm } from './item-forms.tsx';
import { longInstant } from './item-text.ts';
import { versionLink } from './use-item-actions.ts';
import { useItemDetails, useItemEdit } from './use-item-edit.ts';
import type { LibraryModel } from './use-library.ts';

interface DetailsProps {
  shelf: Shelf;
  item: LibraryDetails;
}

function Facts({ shelf, item }: DetailsProps): ReactNode {
  const { t, i18n } = useTranslation('library');
  const { t: files } = useTranslation('files');
  const { timeZone } = useAccount();
  const { linkURL, versions } = item;
  const facts = [
    [t('location'), item.path],
    [t('columns.size'), !linkURL && fileSize(item.size, files)],
    [t('created'), longInstant(item.createdAt, timeZone, i18n.language, t)],
    [t('columns.modified'), longInstant(item.modifiedAt, timeZone, i18n.language, t)],
    [t('addedBy'), item.addedBy],
  ] as const;
  return (
    <Stack gap="sm" pb="md" style={{ overflowWrap: 'anywhere' }}>
      {linkURL && (
        <Anchor href={linkURL} target="_blank" rel="noopener noreferrer" size="sm">
          {linkURL}
        </Anchor>
      )}
      <Stack component="dl" gap={6} m={0}>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <Text component="dt" size="xs" c="dimmed">
                {label}
              </Text>
              <Text component="dd" size="sm">
                {value}
              </Text>
            </div>
          ))}
      </Stack>
      {versions.length > 0 && (
        <Title order={3} size="sm">
          {t('versions')}
        </Title>
      )}
      {versions.map((file) => (
        <StoredFileLine
          key={file.fileId}
          file={file}
          fetchLink={versionLink(shelf, item, file.version)}
          details={[
            files('version', { version: file.version }),
            longInstant(file.dateAdded, timeZone, i18n.language, t),
            file.addedBy,
          ]}
        />
      ))}
    </Stack>
  );
}

function Frame({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const isCovered = useIsCovered();
  return (
    <Drawer
      opened
      position="right"
      title={title}
      onClose={onClose}
      closeOnEscape={!isCovered}
      closeButtonProps={{ 'aria-label': t('close') }}
      styles={{ title: { overflowWrap: 'anywhere' }, body: { paddingBottom: 0 } }}
    >
      {children}
    </Drawer>
  );
}

function EditableDetails({ shelf, item, onClose }: DetailsProps & { onClose: () => void }): ReactNode {
  const edit = useItemEdit(shelf, item, 'details', onClose);
  const fields = (['name', 'linkURL', 'description'] as const).filter((field) =>
    field === 'name' ? item.malwareScanResult !== 'Malicious' : item[field] !== null,
  );
  return (
    <Frame title={item.name} onClose={edit.leaving.leave}>
      <ItemForm edit={edit} fields={fields}>
        <Facts shelf={shelf} item={item} />
      </ItemForm>
    </Frame>
  );
}

export function DetailsDrawer({
  library: { shelf, mayEdit, show },
  id,
}: {
  library: LibraryModel;
  id: string;
}): ReactNode {
  const { t } = useTranslation('library');
  const { data: item, error, refetch } = useItemDetails(shelf, id);
  useFocusReturn();
  const close = (): void => show({ fileId: undefined });
  if (item && mayEdit) return <EditableDetails shelf={shelf} item={item} onClose={close} />;
  return (
    <Frame title={item?.name ?? t('details')} onClose={close}>
      {item?.description && (
        <Text size="sm" mb="sm" style={{ whiteSpace: 'pre-line' }}>
          {item.description}
        </Text>
      )}
      {item && <Facts shelf={shelf} item={item} />}
      {!item && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={240} />)}
    </Frame>
  );
}
