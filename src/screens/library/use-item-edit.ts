import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import type { LibraryDetails, LibraryItem } from '#contract/library.ts';
import { itemDescription, itemNameFault, linkAddress, type ItemKind } from '#domain/library/names.ts';
import type { Shelf } from '#domain/library/rules.ts';
import { faultsIn, type FieldFault } from '#domain/platform/faults.ts';
import { addLink, createFolder, editItem, libraryItemQuery } from '#services/library.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';
import { useNewRecord } from '../shared/use-new-record.ts';

export interface ItemValues {
  name: string;
  description: string;
  linkURL: string;
}

export const kindOf = ({ directory, linkURL }: LibraryItem): ItemKind =>
  directory ? 'folder' : linkURL ? 'link' : 'file';

const faultsOf =
  (kind: ItemKind) =>
  (values: ItemValues): FieldFault[] => {
    const fault = itemNameFault(values.name, kind);
    const others = z.object({ description: itemDescription, linkURL: kind === 'link' ? linkAddress : z.string() });
    return [...(fault ? [{ field: 'name', ...fault }] : []), ...faultsIn(others, values)];
  };

const baselineOf = ({
  name,
  description,
  linkURL,
  revision,
}: LibraryItem): { values: ItemValues; version: number } => ({
  values: { name, description, linkURL: linkURL ?? '' },
  version: revision,
});

export const useItemDetails = (shelf: Shelf, id: string): UseQueryResult<LibraryDetails> =>
  useQuery(libraryItemQuery(shelf, id));

export function useItemEdit(
  shelf: Shelf,
  item: LibraryItem,
  form: 'rename' | 'details',
  onClose: () => void,
): EditRecord<ItemValues> {
  const { t } = useTranslation('library');
  return useEditRecord({
    draftName: `library.${form}.${item.id}`,
    record: baselineOf(item),
    faultsOf: faultsOf(kindOf(item)),
    save: async ({ changes, version, idempotencyKey }) =>
      baselineOf(await editItem(shelf, item.id, { ...changes, revision: version }, idempotencyKey)),
    onClose,
    ...(form === 'rename' && { onSaved: onClose, savedMessage: t(`renamed.${kindOf(item)}`) }),
  });
}

export function useNewItem(
  shelf: Shelf,
  path: string,
  kind: 'folder' | 'link',
  onClose: () => void,
): EditRecord<ItemValues> {
  const { t } = useTranslation('library');
  return useNewRecord<ItemValues>({
    draftName: `library.${kind}.${shelf.studyId ?? shelf.library}`,
    initial: { name: '', description: '', linkURL: '' },
    faultsOf: faultsOf(kind),
    save: async (values, key) => {
      await (kind === 'link'
        ? addLink(shelf, { ...values, path }, key)
        : createFolder(shelf, { path, folderName: values.name }, key));
    },
    savedMessage: t(`added.${kind}`),
    onClose,
  });
}
