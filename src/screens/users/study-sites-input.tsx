import { Checkbox, Group, Input, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UserPlaces } from '#contract/users.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { orderStudySites, studySiteKey } from '#domain/users/user-input.ts';

interface StudySitesInputProps {
  options: UserPlaces['studySites'];
  value: readonly StudySite[];
  error: ReactNode;
  onChange: (places: StudySite[]) => void;
}

export function StudySitesInput({ options, value, error, onChange }: StudySitesInputProps): ReactNode {
  const { t } = useTranslation('users');
  const chosen = new Set(value.map(studySiteKey));
  const studies = new Map(options.map(({ studyId, studyName }) => [studyId, studyName]));
  const toggle = (place: StudySite, isOn: boolean): void =>
    onChange(
      isOn ? orderStudySites([...value, place]) : value.filter((other) => studySiteKey(other) !== studySiteKey(place)),
    );
  return (
    <Stack data-wide gap="sm">
      <Text size="sm" c="dimmed">
        {t(options.length > 0 ? 'studySitesHint' : 'noStudySites')}
      </Text>
      {[...studies].map(([studyId, studyName]) => (
        <Group key={studyId} gap="xs" align="flex-start">
          <Text size="sm" fw={600} w={200} truncate title={studyName}>
            {studyName}
          </Text>
          <Group gap="md" flex="1 1 260px">
            {options
              .filter((option) => option.studyId === studyId)
              .map(({ siteId, siteName }) => (
                <Checkbox
                  key={siteId}
                  label={siteName}
                  aria-label={`${studyName}, ${siteName}`}
                  checked={chosen.has(studySiteKey({ studyId, siteId }))}
                  onChange={({ currentTarget }) => toggle({ studyId, siteId }, currentTarget.checked)}
                />
              ))}
          </Group>
        </Group>
      ))}
      {error && <Input.Error>{error}</Input.Error>}
    </Stack>
  );
}
