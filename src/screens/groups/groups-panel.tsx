import { ActionIcon, Button, Group as Row, Paper, Skeleton, Stack, Text, TextInput } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash, IconUsersGroup } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import type { Group } from '#domain/visits/group.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { useGroupEdit, useGroups } from './use-groups.ts';

function GroupDialog({ studyId, group, onClose }: { studyId: string; group?: Group; onClose: () => void }): ReactNode {
  const { t } = useTranslation('groups');
  const edit = useGroupEdit(studyId, group, onClose);
  return (
    <RecordDialog edit={edit} title={group ? t('rename', { name: group.name }) : t('add')}>
      <EditForm edit={edit} labelOf={() => t('name')}>
        <TextInput label={t('name')} required autoComplete="off" data-autofocus {...edit.form.getInputProps('name')} />
      </EditForm>
    </RecordDialog>
  );
}

export default function GroupsPanel({ study: { studyId, archived } }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('groups');
  const mayEdit = useAccount().may(MAY_EDIT_STUDIES) && !archived;
  const { groups, remove } = useGroups(studyId);
  const [opened, open] = useState<{ group?: Group }>();
  if (!groups.data)
    return groups.error ? <LoadFailed error={groups.error} onRetry={groups.refetch} /> : <Skeleton h={160} />;
  const edited = groups.data.find(({ groupId }) => groupId === opened?.group?.groupId) ?? opened?.group;
  return (
    <Stack gap="sm">
      <Row justify="space-between" gap="xs">
        <Text c="dimmed" size="sm">
          {t('hint')}
        </Text>
        {mayEdit && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => open({})}>
            {t('add')}
          </Button>
        )}
      </Row>
      {groups.data.length === 0 && <EmptyState icon={IconUsersGroup} title={t('empty')} description={t('emptyHint')} />}
      <Stack component="ul" gap={6} m={0} p={0} aria-label={t('title')}>
        {groups.data.map((group) => (
          <Paper component="li" key={group.groupId} withBorder px="sm" py={6} display="block">
            <Row gap={2} wrap="nowrap" mih={28}>
              <Text size="sm" fw={500} flex={1} style={{ overflowWrap: 'anywhere' }}>
                {group.name}
              </Text>
              {mayEdit && (
                <>
                  <ActionIcon
                    variant="subtle"
                    color="gray"
                    aria-label={t('rename', { name: group.name })}
                    onClick={() => open({ group })}
                  >
                    <IconPencil size={16} aria-hidden />
                  </ActionIcon>
                  <ActionIcon
                    variant="subtle"
                    color="gray"
                    aria-label={t('remove.named', { name: group.name })}
                    onClick={() => remove.ask([group.groupId, group.name])}
                  >
                    <IconTrash size={16} aria-hidden />
                  </ActionIcon>
                </>
              )}
            </Row>
          </Paper>
        ))}
      </Stack>
      <Suspense>{opened && <GroupDialog studyId={studyId} group={edited} onClose={() => open(undefined)} />}</Suspense>
      <ConfirmDialog
        {...remove.dialog}
        title={t('remove.title', { name: remove.subject[1] })}
        confirmLabel={t('remove.action')}
      >
        {t('remove.message')}
      </ConfirmDialog>
    </Stack>
  );
}
