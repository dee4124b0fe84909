import { Button, Checkbox, Group, MultiSelect, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMapPin, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mayEditSites } from '#domain/sites/rights.ts';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { useAccount } from '../../session/use-account.ts';
import { NewSiteDialog } from '../../sites/new-site-dialog.tsx';
import { SiteRow } from './site-row.tsx';
import { useSiteAdding } from './use-study-sites.ts';

function AddSites({ study }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('studies');
  const [chosen, setChosen] = useState<string[]>([]);
  const [addMe, setAddMe] = useState(true);
  const { may } = useAccount();
  const [isCreating, creating] = useDisclosure();
  const { options, isAdding, add } = useSiteAdding(study, () => setChosen([]));
  return (
    <Stack gap="xs">
      <Group gap="xs" align="flex-end">
        <MultiSelect
          label={t('sites.choose')}
          flex="1 1 260px"
          searchable
          hidePickedOptions
          nothingFoundMessage={t('sites.noOther')}
          data={options}
          value={chosen}
          onChange={setChosen}
        />
        <Button
          variant={study.sites.length > 0 ? 'default' : 'filled'}
          disabled={chosen.length === 0}
          loading={isAdding}
          onClick={() => add(chosen, addMe)}
        >
          {t('sites.add')}
        </Button>
        {may(mayEditSites) && (
          <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={creating.open}>
            {t('sites.new')}
          </Button>
        )}
      </Group>
      {isCreating && (
        <NewSiteDialog
          onClose={creating.close}
          onCreated={({ siteId }) => {
            creating.close();
            add([...chosen, siteId], addMe);
          }}
        />
      )}
      <Checkbox
        label={t('sites.addMe')}
        checked={addMe}
        onChange={({ currentTarget }) => setAddMe(currentTarget.checked)}
      />
    </Stack>
  );
}

export function SitesPanel({ study }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('studies');
  const mayEdit = useAccount().may(MAY_EDIT_STUDIES) && !study.archived;
  return (
    <Stack>
      {mayEdit && <AddSites study={study} />}
      {study.sites.length === 0 ? (
        <EmptyState icon={IconMapPin} title={t('sites.empty')} description={t('sites.emptyHint')} />
      ) : (
        <Stack component="ul" aria-label={t('tabs.sites')} gap="xs" m={0} p={0}>
          {study.sites.map((site) => (
            <SiteRow key={site.siteId} study={study} site={site} mayEdit={mayEdit} />
          ))}
        </Stack>
      )}
    </Stack>
  );
}
