import { Image } from '@mantine/core';
import {
  IconAlertTriangle,
  IconFileSpreadsheet,
  IconFileText,
  IconFileTypePdf,
  IconFolderFilled,
  IconLink,
  IconMovie,
  IconMusic,
  IconPhoto,
  type Icon,
} from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';

const TYPES = [
  [/^folder$/, 'folder', IconFolderFilled, 'yellow-6'],
  [/^LINK$/, 'link', IconLink, 'blue-6'],
  [/pdf/, 'pdf', IconFileTypePdf, 'red-6'],
  [/^image/, 'image', IconPhoto, 'grape-6'],
  [/^video/, 'video', IconMovie, 'violet-6'],
  [/^audio/, 'audio', IconMusic, 'violet-6'],
  [/sheet|excel|csv/, 'spreadsheet', IconFileSpreadsheet, 'teal-7'],
] as const;
const DOCUMENT = [/./, 'document', IconFileText, 'blue-6'] as const;

const typeOf = ({ contentType, attachmentType }: LibraryItem): (typeof TYPES)[number] | typeof DOCUMENT =>
  TYPES.find(([pattern]) => pattern.test(contentType ?? attachmentType ?? 'folder')) ?? DOCUMENT;

/** An image's thumbnail, or the icon of its type. */
export function ItemPicture({ item, isLarge = false }: { item: LibraryItem; isLarge?: boolean }): ReactNode {
  const { t } = useTranslation('library');
  const [, type, TypeIcon, colour] = typeOf(item);
  // Every reply signs the address anew, which would load the image again.
  const [loaded, setLoaded] = useState<{ fileId: string | null; address: string }>();
  const [failed, setFailed] = useState<string>();
  const address =
    item.thumbnailUrl &&
    (loaded?.fileId === item.fileId ? loaded.address : item.thumbnailUrl.replace(/^.*?\/api\//, '/api/'));
  if (address && address !== failed) {
    const size = isLarge ? { w: '100%', h: 104 } : { w: 24, h: 24, radius: 'xs' };
    const onLoad = (): void => setLoaded({ fileId: item.fileId, address });
    return (
      <Image
        src={address}
        alt={t(`types.${type}`)}
        loading="lazy"
        {...size}
        onLoad={onLoad}
        onError={() => setFailed(address)}
      />
    );
  }
  const isMalicious = item.malwareScanResult === 'Malicious';
  const Picture: Icon = isMalicious ? IconAlertTriangle : TypeIcon;
  return (
    <Picture
      size={isLarge ? 44 : 24}
      stroke={1.5}
      color={`var(--mantine-color-${isMalicious ? 'red-6' : colour})`}
      style={{ display: 'block' }}
      title={t(`types.${type}`)}
    />
  );
}
