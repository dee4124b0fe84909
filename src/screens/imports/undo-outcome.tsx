import { Alert, Anchor, List, Text } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { UndoneImport } from '#contract/imports.ts';

export function UndoOutcome({ removed, kept }: UndoneImport): ReactNode {
  const { t } = useTranslation('imports');
  return (
    <Alert color="gray" icon={<IconArrowBackUp aria-hidden />} title={t('undo.removed', { count: removed })}>
      {kept.length > 0 && (
        <>
          <Text size="sm">{t('undo.kept', { count: kept.length })}</Text>
          <List size="sm" mt={4}>
            {kept.map(({ participantId, name, because }) => (
              <List.Item key={participantId}>
                <Anchor component={Link} href={`/participants/edit/${participantId}`} underline="always" inherit>
                  {name ?? t('fields.restrictedProfile')}
                </Anchor>{' '}
                ({t(`undo.${because}`)})
              </List.Item>
            ))}
          </List>
        </>
      )}
    </Alert>
  );
}
