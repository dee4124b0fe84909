import { ActionIcon, Box, Button, Group, Paper, Text, Title } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { Suspense, useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConfiguredOption } from '#domain/boards/configuration.ts';
import type { OptionList as ListName } from '#domain/boards/options.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { OptionBadge } from '../option-badge.tsx';
import { LISTS } from './lists.ts';
import { OptionDialog } from './option-dialog.tsx';
import { useDeleteOption, useMoveOption } from './use-configuration.ts';

const NEW = 'new';

interface OptionListProps {
  studyId: string;
  list: ListName;
  listed: readonly ConfiguredOption[];
  mayEdit: boolean;
}

export function OptionList({ studyId, list, listed, mayEdit }: OptionListProps): ReactNode {
  const { t } = useTranslation('boards');
  const titleId = useId();
  const { holds, label } = LISTS[list];
  const [editedId, setEditedId] = useState<string>();
  const deleting = useDeleteOption(studyId);
  const move = useMoveOption();
  const doomed = listed.find(({ id }) => id === deleting.subject[0]);
  const heir = listed.find(({ belongsTo }) => belongsTo === doomed?.belongsTo);
  const edited = listed.find(({ id }) => id === editedId);

  function buttonsFor(option: ConfiguredOption, index: number): ReactNode {
    const isOwn = (place: number): boolean => listed[place]?.isSystem === false;
    const buttons = [
      { name: 'up', Icon: IconArrowUp, isOffered: isOwn(index - 1), act: () => move(option, 'up') },
      { name: 'down', Icon: IconArrowDown, isOffered: isOwn(index + 1), act: () => move(option, 'down') },
      { name: 'edit', Icon: IconPencil, isOffered: true, act: () => setEditedId(option.id) },
      { name: 'delete', Icon: IconTrash, isOffered: true, act: () => deleting.ask([option.id]) },
    ] as const;
    return buttons
      .filter(({ isOffered }) => isOffered)
      .map(({ name, Icon, act }) => (
        <ActionIcon
          key={name}
          variant="subtle"
          color="gray"
          aria-label={t(`configuration.${name}`, { title: option.title })}
          onClick={act}
        >
          <Icon size={16} aria-hidden />
        </ActionIcon>
      ));
  }

  return (
    <Paper component="section" withBorder p="sm" aria-labelledby={titleId}>
      <Group justify="space-between" gap="xs">
        <Title order={2} id={titleId} fz="sm" fw={650}>
          {t(`configuration.lists.${list}`)}
        </Title>
        {mayEdit && (
          <Button
            variant="default"
            size="compact-sm"
            leftSection={<IconPlus size={14} aria-hidden />}
            onClick={() => setEditedId(NEW)}
          >
            {t(`configuration.${holds}.add`)}
          </Button>
        )}
      </Group>
      <Box component="ul" p={0} mt="xs" mb={0}>
        {listed.map((option, index) => (
          <Group key={option.id} component="li" gap={4} mih={32} wrap="nowrap">
            <Box flex={1} pl={holds === 'column' && !option.isSystem ? 'md' : 0} style={{ overflowWrap: 'anywhere' }}>
              <OptionBadge option={option}>{label(option, t)}</OptionBadge>
            </Box>
            <Text size="xs" c="dimmed" flex="none" mr={4}>
              {option.cards === null
                ? t(option.kind ? 'configuration.system' : 'configuration.visit')
                : t('configuration.cards', { count: option.cards })}
            </Text>
            {mayEdit && !option.isSystem && buttonsFor(option, index)}
          </Group>
        ))}
      </Box>
      <Suspense>
        {(edited ?? editedId === NEW) && (
          <OptionDialog
            studyId={studyId}
            list={list}
            listed={listed}
            option={edited}
            onClose={() => setEditedId(undefined)}
          />
        )}
      </Suspense>
      {doomed && (
        <ConfirmDialog
          {...deleting.dialog}
          title={t('configuration.deleteTitle', { title: doomed.title })}
          confirmLabel={t('configuration.deleteAction')}
        >
          {t(`configuration.${holds}.deletion`, {
            heir: heir && label(heir, t),
            cards: t('configuration.cards', { count: doomed.cards ?? 0 }),
          })}
        </ConfirmDialog>
      )}
    </Paper>
  );
}
