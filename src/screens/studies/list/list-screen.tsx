import { Button, Checkbox } from '@mantine/core';
import { IconDownload, IconExternalLink, IconFlask, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import { browseStudiesPath, editStudyPath } from '#domain/studies/addresses.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../../session/use-account.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import { StudyFilters } from './study-filters.tsx';
import { StudyTable } from './study-table.tsx';
import { useStudyExport } from './use-study-export.ts';
import { useStudyList } from './use-study-list.ts';

export default function StudyListScreen(): ReactNode {
  const { t } = useTranslation('studies');
  const mayEdit = useAccount().may(MAY_EDIT_STUDIES);
  const { customUrl } = useOrganisation();
  const list = useStudyList('admin');
  const { isExporting, exportCsv } = useStudyExport();
  const actions = (
    <>
      <Button
        component="a"
        href={BASE_PATH + browseStudiesPath(customUrl)}
        target="_blank"
        variant="default"
        leftSection={<IconExternalLink size={16} aria-hidden />}
      >
        {t('list.publicPage')}
      </Button>
      <Button
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
        loading={isExporting}
        disabled={!list.result.data?.totalElements}
        onClick={() => exportCsv(list.query)}
      >
        {t('list.export')}
      </Button>
      {mayEdit && (
        <Button component={Link} href="/admin/studies/new" leftSection={<IconPlus size={16} aria-hidden />}>
          {t('new')}
        </Button>
      )}
    </>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <StudyFilters list={list}>
        <Checkbox
          label={t('list.showDisabled')}
          checked={list.query.showDisabledStudies ?? false}
          onChange={({ currentTarget }) => list.change({ showDisabledStudies: currentTarget.checked ? 'true' : '' })}
        />
      </StudyFilters>
      <StudyTable
        list={list}
        linkTo={({ studyId }) => editStudyPath(studyId)}
        lastColumn={{
          title: t('list.lastUpdate'),
          sortsBy: 'lastUpdate',
          cell: ({ lastUpdate }) => new Date(lastUpdate).toLocaleDateString('en-CA'),
        }}
        empty={
          <EmptyState icon={IconFlask} title={t('list.empty')} description={t('list.emptyHint')}>
            {mayEdit && (
              <Button component={Link} href="/admin/studies/new" variant="default">
                {t('list.addFirst')}
              </Button>
            )}
          </EmptyState>
        }
      />
    </Page>
  );
}
