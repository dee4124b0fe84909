import { Badge, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Origin } from '#contract/dashboards.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { useAccount } from '../../session/use-account.ts';
import type { WidgetProps } from '../use-dashboard.ts';
import { useClearEntry } from '../use-settings.ts';

type OriginNoteProps = WidgetProps & { widget: 'status' | 'leaderboard'; origin: Origin };

/** Says where a widget's figures come from. */
export function OriginNote({
  studyId,
  mayEdit,
  widget,
  origin: { manualEntry, showsAllSites },
}: OriginNoteProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const { timeZone } = useAccount();
  const { ask, dialog } = useClearEntry(studyId, widget);
  return (
    <Group gap="xs" mt="sm">
      {manualEntry && <Badge color="orange">{t('origin.manual')}</Badge>}
      <Text size="xs" c="dimmed" mr="auto">
        {manualEntry
          ? t('byline', { name: manualEntry.by, at: new Date(manualEntry.at), timeZone })
          : t(showsAllSites ? 'origin.allSites' : `origin.ownSites.${widget}`)}
      </Text>
      {manualEntry && mayEdit && (
        <Button size="compact-xs" variant="default" mih={24} onClick={() => ask([])}>
          {t('origin.clear')}
        </Button>
      )}
      <ConfirmDialog {...dialog} title={t('origin.clearTitle')} confirmLabel={t('origin.clear')}>
        {t('origin.clearMessage')}
      </ConfirmDialog>
    </Group>
  );
}
