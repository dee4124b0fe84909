import { Anchor, Button, Group, NumberInput, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Dashboard } from '#contract/dashboards.ts';
import type { LibraryItem } from '#contract/library.ts';
import { StoredFileLine } from '../../files/stored-file-line.tsx';
import { useAccount } from '../../session/use-account.ts';
import { SettingDialog } from '../setting-dialog.tsx';
import type { WidgetProps } from '../use-dashboard.ts';
import { linkTo, useRecentDocuments } from '../use-recent-documents.ts';
import { useRecentDaysEdit, type SettingPlace } from '../use-settings.ts';
import { Awaited, Nothing, WidgetCard } from './widget-card.tsx';
import classes from './widgets.module.css';

const FIRST_ROWS = 7;

function DaysDialog({ dashboard, ...place }: SettingPlace & { dashboard: Dashboard }): ReactNode {
  const { t } = useTranslation('dashboards');
  const edit = useRecentDaysEdit(place, dashboard);
  return (
    <SettingDialog edit={edit} title={t('widgets.documents')} size={440}>
      <NumberInput
        label={t('documents.days')}
        mb="md"
        withAsterisk
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...edit.form.getInputProps('value')}
      />
    </SettingDialog>
  );
}

function DocumentLine({ studyId, item }: { studyId: string | undefined; item: LibraryItem }): ReactNode {
  const { t } = useTranslation('dashboards');
  const { timeZone } = useAccount();
  const { name, fileId, contentType, size, malwareScanResult } = item;
  const added = t('day', { at: new Date(item.dateAdded), timeZone });
  if (fileId && contentType && malwareScanResult) {
    const file = { fileId, fileName: name, contentType, size, malwareScanResult };
    return <StoredFileLine file={file} fetchLink={linkTo(studyId, item)} details={[added]} />;
  }
  return (
    <Group gap="sm" wrap="nowrap">
      <IconExternalLink size={20} stroke={1.5} style={{ flex: 'none' }} aria-hidden />
      <div>
        <Anchor href={item.linkURL ?? undefined} target="_blank" rel="noopener noreferrer" size="sm" fw={500}>
          {name}
        </Anchor>
        <Text size="xs" c="dimmed">
          {added}
        </Text>
      </div>
    </Group>
  );
}

export function DocumentsWidget({ studyId, dashboard, mayEdit }: WidgetProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const [showsAll, { toggle }] = useDisclosure();
  const query = useRecentDocuments(studyId, dashboard.lastUpdatedDays);
  const items = query.data;
  return (
    <WidgetCard
      type="documents"
      link={
        <Anchor component={Link} href={`${studyId ? `/study/${studyId}` : '/org'}/document-library`} size="sm">
          {t('documents.library')}
        </Anchor>
      }
      settings={mayEdit && ((onClose) => <DaysDialog studyId={studyId} dashboard={dashboard} onClose={onClose} />)}
    >
      {!items && <Awaited query={query} />}
      {items?.length === 0 && <Nothing>{t('documents.empty')}</Nothing>}
      <ul className={classes.list}>
        {items?.slice(0, showsAll ? undefined : FIRST_ROWS).map((item) => (
          <li key={item.id}>
            <DocumentLine studyId={studyId} item={item} />
          </li>
        ))}
      </ul>
      <Group justify="space-between" gap="xs" mt="xs">
        <Text size="xs" c="dimmed">
          {t('documents.window', { count: dashboard.lastUpdatedDays })}
        </Text>
        {items && items.length > FIRST_ROWS && (
          <Button size="compact-sm" variant="subtle" color="gray" onClick={toggle}>
            {showsAll ? t('showFewer') : t('showAll', { total: items.length })}
          </Button>
        )}
      </Group>
    </WidgetCard>
  );
}
