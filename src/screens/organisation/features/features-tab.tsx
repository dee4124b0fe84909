import { Anchor, Stack, Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { OFFERED_FLAGS } from '#domain/organisation/features.ts';
import { mayEditOrganisation, mayOverrideFlags } from '#domain/organisation/rights.ts';
import { useAccount } from '../../session/use-account.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { useReleasedFeatures } from './use-released-features.ts';

export default function FeaturesTab(): ReactNode {
  const { t } = useTranslation('organisation');
  const { may } = useAccount();
  const edit = useReleasedFeatures();
  return (
    <EditForm edit={edit} labelOf={(flag) => t(`flags.${flag}.name`)} readOnly={!may(mayEditOrganisation)}>
      <Stack gap="md" align="flex-start">
        <Text c="dimmed">{t('features.hint')}</Text>
        {OFFERED_FLAGS.map((flag) => (
          <Switch
            key={flag}
            label={t(`flags.${flag}.name`)}
            description={t(`flags.${flag}.description`)}
            {...edit.form.getInputProps(flag, { type: 'checkbox' })}
          />
        ))}
        {may(mayOverrideFlags) && (
          <Anchor component={Link} href="/admin/modules" size="sm">
            {t('features.tryLocally')}
          </Anchor>
        )}
      </Stack>
    </EditForm>
  );
}
