import { Button, Group as Row, NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Group } from '#domain/visits/group.ts';
import { useGroupAssignment } from './use-groups.ts';

interface GroupAssignerProps {
  studyId: string;
  groups: readonly Group[];
  participantIds: string[];
  onClear: () => void;
}

export function GroupAssigner({ studyId, groups, participantIds, onClear }: GroupAssignerProps): ReactNode {
  const { t } = useTranslation(['groups', 'common']);
  const [groupId, setGroupId] = useState('');
  const { assign, isBusy } = useGroupAssignment(studyId, onClear);
  return (
    <Row gap="xs">
      <Text component="output" size="sm" fw={600}>
        {t('selected', { count: participantIds.length })}
      </Text>
      <NativeSelect
        maw={240}
        aria-label={t('choose')}
        value={groupId}
        onChange={({ target }) => setGroupId(target.value)}
        data={[
          { value: '', label: t('choose') },
          ...groups.map((group) => ({ value: group.groupId, label: group.name })),
        ]}
      />
      {[false, true].map((remove) => (
        <Button
          key={String(remove)}
          variant="default"
          disabled={!groupId || isBusy}
          onClick={() => assign({ groupId, participantIds, remove })}
        >
          {t(remove ? 'leave' : 'join')}
        </Button>
      ))}
      <Button variant="subtle" color="gray" onClick={onClear}>
        {t('common:clear')}
      </Button>
    </Row>
  );
}
