import { Alert, Anchor, Group } from '@mantine/core';
import { IconArchive, IconCircleCheck, IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudyRecord } from '#domain/studies/study.ts';
import { tabOf } from './tabs.ts';

/** What stands between a draft and publishing, each item leading to its tab. */
export function StudyNotice({ study, onSelect }: { study: StudyRecord; onSelect: (tab: string) => void }): ReactNode {
  const { t } = useTranslation('studies');
  if (study.archived) {
    return (
      <Alert color="gray" icon={<IconArchive size={18} />} py="xs" maw={1000}>
        {t('notice.archived')}
      </Alert>
    );
  }
  if (study.isPublished) return null;
  const needs = study.missingFields.map((field) => ({ label: t(`fields.${field}`), tab: tabOf(field) }));
  if (study.sites.length === 0) needs.push({ label: t('notice.aSite'), tab: 'sites' });
  if (needs.length === 0) {
    return (
      <Alert color="green" icon={<IconCircleCheck size={18} />} py="xs" maw={1000} role="note">
        {t('notice.ready')}
      </Alert>
    );
  }
  return (
    <Alert color="orange" icon={<IconPencil size={18} />} py="xs" maw={1000} role="note">
      <Group gap="2px 12px">
        {t('notice.needs')}
        {needs.map(({ label, tab }) => (
          <Anchor
            key={label}
            component="button"
            size="sm"
            c="inherit"
            underline="always"
            mih={24}
            onClick={() => onSelect(tab)}
          >
            {label}
          </Anchor>
        ))}
      </Group>
    </Alert>
  );
}
