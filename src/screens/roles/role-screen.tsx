import { Alert, Checkbox, Skeleton, Stack, Text, TextInput } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { Role } from '#contract/roles.ts';
import { PAGE_KEYS, type Abilities } from '#domain/access/abilities.ts';
import { holdsAll, type Powers } from '#domain/access/granting.ts';
import { MAX_ROLE_NAME_LENGTH } from '#domain/access/role.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { Section } from '#ui/section.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import { AbilityMatrix } from './ability-matrix.tsx';
import { useRoleLabel } from './use-role-label.ts';
import { useEditRole, useMayEditRoles, useRoles } from './use-roles.ts';

function RoleForm({ role, grantable }: { role: Role | undefined; grantable: Powers }): ReactNode {
  const { t } = useTranslation('roles');
  const mayEdit = useMayEditRoles();
  const edit = useEditRole(role);
  const { form } = edit;
  const holdsMore = role?.mayGrant === false;
  // A conflict names only the areas on which the two sides differ: the rest would bury them.
  const sides = [form.values.abilities, role?.abilities ?? {}];
  const inWords = (abilities: Abilities): string =>
    PAGE_KEYS.filter((page) => sides.some((side) => !sides.every((other) => holdsAll(other, { [page]: side[page] }))))
      .map((page) => {
        const levels = (abilities[page] ?? []).map((level) => t(`levels.${level}`));
        return `${t(`subjects.${page}`)} (${levels.join(', ') || t('noAccess')})`;
      })
      .join('; ');
  return (
    <>
      {mayEdit && holdsMore && (
        <Alert color="gray" icon={<IconLock size={18} aria-hidden />}>
          {describeFailure({ code: 'RoleHoldsMore' })}
        </Alert>
      )}
      <EditForm
        edit={edit}
        labelOf={(field) => t(`fields.${field}`)}
        describe={(field, value) => (field === 'abilities' ? inWords(value as Abilities) : undefined)}
        failureTitle={t(role ? 'saveFailed' : 'addFailed')}
        readOnly={!mayEdit || holdsMore}
      >
        <Section title={t('details')}>
          <Stack data-wide gap="sm">
            <TextInput
              label={t('fields.roleName')}
              withAsterisk
              maw={360}
              maxLength={MAX_ROLE_NAME_LENGTH}
              {...form.getInputProps('roleName')}
            />
            <Checkbox
              label={t('fields.seesAllParticipants')}
              description={t('seesAllHint')}
              disabled={!grantable.seesAllParticipants}
              {...form.getInputProps('seesAllParticipants', { type: 'checkbox' })}
            />
            <Checkbox
              label={t('fields.isDefault')}
              description={t('defaultHint')}
              disabled={role?.isDefault}
              {...form.getInputProps('isDefault', { type: 'checkbox' })}
            />
          </Stack>
        </Section>
        <Section title={t('fields.abilities')}>
          <Stack data-wide gap="xs">
            <Text size="sm" c="dimmed" maw={860}>
              {t('levelsHint')}
            </Text>
            <AbilityMatrix
              value={form.values.abilities}
              grantable={grantable.abilities}
              error={form.errors.abilities}
              onChange={(abilities) => form.setFieldValue('abilities', abilities)}
            />
          </Stack>
        </Section>
      </EditForm>
    </>
  );
}

export default function RoleScreen(): ReactNode {
  const { t } = useTranslation('roles');
  const { roleId } = useParams();
  const label = useRoleLabel();
  const { data, error, refetch } = useRoles();
  const role = data?.roles.find((one) => one.roleId === roleId);
  const failure = data ? roleId && !role && new FailedCall({ status: 404, code: 'NotFound' }) : error;
  return (
    <Page
      title={role ? label(role.roleName) : t(roleId ? 'role' : 'new')}
      lead={<UpLink href="/admin/roles">{t('title')}</UpLink>}
      context={
        role && (
          <Text size="sm" c="dimmed">
            {t('userCount', { count: role.userCount })}
          </Text>
        )
      }
    >
      {failure ? (
        <LoadFailed error={failure} onRetry={refetch} />
      ) : data ? (
        <RoleForm key={roleId} role={role} grantable={data.grantable} />
      ) : (
        <Skeleton height={480} />
      )}
    </Page>
  );
}
