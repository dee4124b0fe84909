import { Button, Group, Menu, SegmentedControl, VisuallyHidden } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { IconArrowBackUp, IconArrowForwardUp, IconCode, IconPlus } from '@tabler/icons-react';
import { memo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ANSWER_KINDS, type Kind } from '#domain/builder/kinds.ts';
import { TEXT_LANGUAGES, type TextLanguage } from '#domain/builder/texts.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import classes from './builder.module.css';
import { IconButton } from './icon-button.tsx';
import { ICONS, kindLabel } from './kind-icons.ts';
import { Outline } from './outline.tsx';
import { Settings } from './settings/settings.tsx';
import type { Builder } from './use-builder.ts';
import { useStructure, type Structure } from './use-structure.ts';

const ADDABLE: Kind[] = [...ANSWER_KINDS, 'html', 'paneldynamic'];

const AddButtons = memo(function AddButtons({ add }: Pick<Structure, 'add'>): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const plus = <IconPlus size={14} aria-hidden />;
  return (
    <>
      <Menu position="bottom-start" returnFocus={false} withInitialFocusPlaceholder={false} shadow="md">
        <Menu.Target>
          <Button size="xs" variant="outline" leftSection={plus}>
            {t('addQuestion')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <div className={classes.kinds}>
            {ADDABLE.map((kind) => {
              const Picture = ICONS[kind];
              return (
                <Menu.Item key={kind} leftSection={<Picture size={16} aria-hidden />} onClick={() => add(kind)}>
                  {kindLabel(kind, t)}
                </Menu.Item>
              );
            })}
          </div>
        </Menu.Dropdown>
      </Menu>
      <Button size="xs" variant="default" onClick={() => add('panel')}>
        {t('addSection')}
      </Button>
      <Button size="xs" variant="default" onClick={() => add('page')}>
        {t('addPage')}
      </Button>
    </>
  );
});

export function BuildTab({ builder, onOpenJson }: { builder: Builder; onOpenJson: () => void }): ReactNode {
  const { t } = useTranslation('builder');
  const settings = useRef<HTMLElement>(null);
  const [search, setSearch] = useState('');
  const [language, setLanguage] = useState<TextLanguage>('default');
  function editSelected(): void {
    // A display text's editor may still be loading.
    const first =
      settings.current?.querySelector<HTMLElement>('textarea, [contenteditable]') ??
      settings.current?.querySelector('input');
    first?.focus();
    if (first instanceof HTMLTextAreaElement) first.select();
  }
  const structure = useStructure(builder, () => {
    setSearch('');
    editSelected();
  });
  const add = useCallbackRef(structure.add);
  if (builder.work.unread !== undefined)
    return (
      <EmptyState icon={IconCode} title={t('json.unread')} description={t('json.unreadHint')}>
        <Button variant="default" onClick={onOpenJson}>
          {t('json.open')}
        </Button>
      </EmptyState>
    );
  return (
    <>
      <Group gap="xs" mb="sm">
        {!builder.isReadOnly && (
          <>
            <AddButtons add={add} />
            <Group gap={2}>
              <IconButton icon={IconArrowBackUp} label={t('undo')} onClick={builder.undo} />
              <IconButton icon={IconArrowForwardUp} label={t('redo')} onClick={builder.redo} />
            </Group>
          </>
        )}
        <SearchBox size="xs" flex="1 1 140px" maw={280} aria-label={t('find')} value={search} onChange={setSearch} />
        <SegmentedControl
          size="xs"
          ml="auto"
          aria-label={t('languages.label')}
          data={TEXT_LANGUAGES.map((value) => ({ value, label: t(`languages.${value}`) }))}
          value={language}
          onChange={setLanguage}
        />
      </Group>
      <div className={classes.panes}>
        <Outline builder={builder} structure={structure} search={search} language={language} onOpen={editSelected} />
        <Settings ref={settings} builder={builder} structure={structure} language={language} />
      </div>
      <VisuallyHidden aria-live="polite">{structure.announcement}</VisuallyHidden>
    </>
  );
}
