import { Group, NativeSelect, Pagination, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZES, type Paging } from '#domain/platform/paging.ts';

interface PagerProps extends Paging {
  total: number;
  onPage: (page: number) => void;
  onSize?: (size: number) => void;
}

export function Pager({ page, size, total, onPage, onSize }: PagerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Group justify="space-between" gap="xs">
      <Group gap="xs">
        <Text size="xs" c="dimmed" component="output">
          {t('pager.range', { from: Math.min(page * size + 1, total), to: Math.min((page + 1) * size, total), total })}
        </Text>
        {onSize && (
          <NativeSelect
            size="xs"
            aria-label={t('pager.size')}
            value={String(size)}
            data={PAGE_SIZES.map((option) => ({ value: String(option), label: t('pager.perPage', { size: option }) }))}
            onChange={({ currentTarget }) => onSize(Number(currentTarget.value))}
          />
        )}
      </Group>
      <Pagination
        data-not-printed
        size="sm"
        total={Math.ceil(total / size)}
        value={page + 1}
        onChange={(number) => onPage(number - 1)}
        getItemProps={(number) => ({ 'aria-label': t('pager.page', { number }) })}
        getControlProps={(control) => ({ 'aria-label': t(control === 'next' ? 'pager.next' : 'pager.previous') })}
      />
    </Group>
  );
}

interface ListPagerProps {
  query: Paging;
  total: number;
  onChange: (changed: Partial<Paging>) => void;
}

/** For a list that keeps its page and size in its query. */
export function ListPager({ query: { page, size }, total, onChange }: ListPagerProps): ReactNode {
  return (
    <Pager
      page={page}
      size={size}
      total={total}
      onPage={(chosen) => onChange({ page: chosen })}
      onSize={(chosen) => onChange({ size: chosen })}
    />
  );
}
