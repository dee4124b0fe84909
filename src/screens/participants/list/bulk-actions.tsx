import { Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconTrash, IconUserPlus } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { DeleteDialog } from '../delete-dialog.tsx';
import { useDeleteParticipants } from '../use-delete-participants.ts';
import { useParticipantRights } from '../use-participant-rights.ts';

const AssignDialog = lazy(() => import('../assign-dialog.tsx'));

interface BulkActionsProps {
  /** Names by participant id. */
  selected: ReadonlyMap<string, string>;
  onSelect: (ids: string[]) => void;
}

export function BulkActions({ selected, onSelect }: BulkActionsProps): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const { mayAssign, mayDelete, mayMerge } = useParticipantRights();
  const [isAssigning, assigning] = useDisclosure();
  const deletion = useDeleteParticipants(() => onSelect([]), selected);
  const closeAssigning = (refusedIds: string[] | undefined): void => {
    assigning.close();
    if (refusedIds) onSelect(refusedIds);
  };
  return (
    <>
      {selected.size > 0 && (
        <Group gap="xs" ml="auto">
          <Text size="sm" fw={600} component="output">
            {t('list.selected', { count: selected.size })}
          </Text>
          {mayAssign && (
            <Button variant="default" leftSection={<IconUserPlus size={16} aria-hidden />} onClick={assigning.open}>
              {t('assign.action')}
            </Button>
          )}
          {mayMerge && selected.size === 2 && (
            <Button variant="default" component={Link} href={`/participants/merge/${[...selected.keys()].join('/')}`}>
              {t('list.merge')}
            </Button>
          )}
          {mayDelete && (
            <Button
              variant="default"
              leftSection={<IconTrash size={16} aria-hidden />}
              onClick={() => deletion.ask([...selected.keys()])}
            >
              {t('delete.action')}
            </Button>
          )}
          <Button variant="subtle" color="gray" onClick={() => onSelect([])}>
            {t('list.deselect')}
          </Button>
        </Group>
      )}
      <DeleteDialog deletion={deletion} names={selected} />
      <Suspense>{isAssigning && <AssignDialog people={selected} onClose={closeAssigning} />}</Suspense>
    </>
  );
}
