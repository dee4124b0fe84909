import { ActionIcon, Anchor, Breadcrumbs, Group, Text } from '@mantine/core';
import { IconLayoutGrid, IconList, IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pathOf, segmentsOf } from '#domain/library/rules.ts';
import { shortName } from './item-text.ts';
import type { LibraryModel } from './use-library.ts';

export function Toolbar({ library, children }: { library: LibraryModel; children: ReactNode }): ReactNode {
  const { t } = useTranslation('library');
  const { view, isSearching } = library;
  const steps = [t('home'), ...(isSearching ? [t(view.favourites ? 'favourites' : 'results')] : segmentsOf(view.path))];
  const otherMode = view.mode === 'grid' ? 'list' : 'grid';
  const Mode = otherMode === 'grid' ? IconLayoutGrid : IconList;
  const labelled = (label: string): object => ({ variant: 'default', size: 30, title: label, 'aria-label': label });
  return (
    <Group justify="space-between" gap="xs">
      <nav aria-label={t('breadcrumb')}>
        <Breadcrumbs separatorMargin={6}>
          {steps.map((name, depth) =>
            depth === steps.length - 1 ? (
              <Text key={depth} size="sm" fw={600} title={name} aria-current="location">
                {shortName(name)}
              </Text>
            ) : (
              <Anchor
                key={depth}
                component="button"
                size="sm"
                title={name}
                onClick={() => library.openFolder(pathOf(steps.slice(1, depth + 1)))}
              >
                {shortName(name)}
              </Anchor>
            ),
          )}
        </Breadcrumbs>
      </nav>
      <Group gap="xs">
        <ActionIcon {...labelled(t('refresh'))} onClick={library.refresh}>
          <IconRefresh size={16} aria-hidden />
        </ActionIcon>
        <ActionIcon {...labelled(t(`showAs.${otherMode}`))} onClick={() => library.show({ mode: otherMode })}>
          <Mode size={16} aria-hidden />
        </ActionIcon>
        {children}
      </Group>
    </Group>
  );
}
