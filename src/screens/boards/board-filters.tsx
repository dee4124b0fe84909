import { Button, Checkbox, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#domain/boards/card.ts';
import type { BoardKind } from '#domain/boards/options.ts';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { SearchBox } from '#ui/search-box.tsx';
import { choicesOf, sourceLabel, statusLabel } from './labels.ts';
import { BOARD_FLAGS, useBoardAddress } from './use-board-address.ts';

interface BoardFiltersProps {
  kind: BoardKind;
  board: Board | undefined;
  search: string;
  onSearch: (text: string) => void;
  /** Given while any filter is set. */
  onClear?: () => void;
  /** At the far end of the row. */
  children: ReactNode;
}

export function BoardFilters({ kind, board, search, onSearch, onClear, children }: BoardFiltersProps): ReactNode {
  const { t } = useTranslation('boards');
  const [address, changeAddress] = useBoardAddress();
  return (
    <Group gap="xs">
      <SearchBox
        size="xs"
        w={{ base: '100%', sm: 260 }}
        aria-label={t('filters.search')}
        placeholder={t('filters.searchHint')}
        maxLength={MAX_SEARCH_LENGTH}
        value={search}
        onChange={onSearch}
      />
      <NativeSelect
        size="xs"
        w={140}
        aria-label={t('filters.status')}
        data={[{ value: '', label: t('filters.anyStatus') }, ...choicesOf(board?.statuses ?? [], statusLabel, t)]}
        value={address.statusId ?? ''}
        onChange={({ target }) => changeAddress({ statusId: target.value || undefined })}
      />
      <NativeSelect
        size="xs"
        w={152}
        aria-label={t('filters.source')}
        data={[{ value: '', label: t('filters.anySource') }, ...choicesOf(board?.sources ?? [], sourceLabel, t)]}
        value={address.sourceId ?? ''}
        onChange={({ target }) => changeAddress({ sourceId: target.value || undefined })}
      />
      {BOARD_FLAGS.filter((name) => kind === 'recruitment' || name !== 'incomplete').map((name) => (
        <Checkbox
          key={name}
          styles={{ label: { paddingInlineStart: 6 } }}
          size="xs"
          label={t(`filters.${name}`)}
          checked={address[name] ?? false}
          onChange={({ target }) => changeAddress({ [name]: target.checked || undefined })}
        />
      ))}
      {onClear && (
        <Button variant="subtle" color="gray" size="xs" onClick={onClear}>
          {t('filters.clear')}
        </Button>
      )}
      <Group gap="sm" ml="auto">
        {children}
      </Group>
    </Group>
  );
}
