import { Badge, NativeSelect, Stack, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OFFERED_FLAGS, type OfferedFlag } from '#domain/organisation/features.ts';
import { Page } from '#ui/page.tsx';
import { useFeature, useLocalFlags } from '../../session/use-feature.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import { Entry } from '../entry.tsx';

function Module({ flag }: { flag: OfferedFlag }): ReactNode {
  const { t } = useTranslation('organisation');
  const isReleased = useOrganisation().releaseToggles.includes(flag);
  const isActive = useFeature(flag);
  const [local, setLocal] = useLocalFlags();
  const name = t(`flags.${flag}.name`);
  return (
    <Entry
      title={name}
      note={flag}
      badge={<Badge color={isActive ? 'teal' : 'gray'}>{t(isActive ? 'modules.active' : 'modules.inactive')}</Badge>}
      actions={
        <NativeSelect
          size="xs"
          aria-label={t('modules.override', { name })}
          disabled={!local.isExperimental}
          value={String(local.overrides?.[flag] ?? '')}
          data={[
            { value: '', label: t(isReleased ? 'modules.releasedOn' : 'modules.releasedOff') },
            { value: 'true', label: t('modules.on') },
            { value: 'false', label: t('modules.off') },
          ]}
          onChange={({ target: { value } }) =>
            setLocal({ ...local, overrides: { ...local.overrides, [flag]: value ? value === 'true' : undefined } })
          }
        />
      }
    >
      {t(`flags.${flag}.description`)}
    </Entry>
  );
}

export default function ModulesScreen(): ReactNode {
  const { t } = useTranslation('organisation');
  const [local, setLocal] = useLocalFlags();
  return (
    <Page title={t('tabs.features')}>
      <Switch
        label={t('modules.experimental')}
        description={t('modules.experimentalHint')}
        checked={local.isExperimental ?? false}
        onChange={({ target }) => setLocal({ ...local, isExperimental: target.checked })}
      />
      <Stack gap="xs" maw={960}>
        {OFFERED_FLAGS.map((flag) => (
          <Module key={flag} flag={flag} />
        ))}
      </Stack>
    </Page>
  );
}
