import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconMapPin, IconPlus, IconUsers } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { StaffMember } from '#contract/study-staff.ts';
import type { Sort } from '#domain/platform/paging.ts';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import { editStudyPath } from '#domain/studies/addresses.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useRoleLabel } from '../../roles/use-role-label.ts';
import { useAccount } from '../../session/use-account.ts';
import { AccessDialog } from './access-dialog.tsx';
import { ORGANISATION_ROLE, useRoles, useStaff, useStaffRemoval, type Access } from './use-study-staff.ts';

/** Each role that the person has, with the sites where they have it. */
function Roles({ study, person }: { study: StudyRecord; person: StaffMember }): ReactNode {
  const { t } = useTranslation('studies');
  const roles = useRoles();
  const roleLabel = useRoleLabel();
  const sitesByRole = new Map<string, string[]>();
  for (const { siteId, siteName } of study.sites) {
    const place = person.sites.find((site) => site.siteId === siteId);
    const roleName = place?.roleId
      ? roles.find(({ roleId }) => roleId === place.roleId)?.roleName
      : person.organisationRoleName;
    const label = place ? roleLabel(roleName ?? '') : t('staff.noAccess');
    sitesByRole.set(label, [...(sitesByRole.get(label) ?? []), siteName]);
  }
  return [...sitesByRole].map(([role, names]) => (
    <Text key={role} c={role === t('staff.noAccess') ? 'dimmed' : undefined} style={{ whiteSpace: 'normal' }}>
      {t('staff.roleAt', { role, sites: names.join(', ') })}
    </Text>
  ));
}

export function StaffPanel({ study }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('studies');
  const { may, userId } = useAccount();
  const { data, error, refetch } = useStaff(study.studyId);
  const [selected, setSelected] = useState<string[]>([]);
  const [sort, setSort] = useState<Sort<'name'>>('name');
  const [changing, setChanging] = useState<Access>();
  const removal = useStaffRemoval(study, () => setSelected([]));
  const mayEdit = may(MAY_EDIT_STUDIES);
  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  if (study.sites.length === 0) {
    return (
      <EmptyState icon={IconMapPin} title={t('sites.empty')} description={t('staff.needsSite')}>
        <Button component={Link} href={editStudyPath(study.studyId, 'sites')} variant="default">
          {t('staff.toSites')}
        </Button>
      </EmptyState>
    );
  }
  const chosen = data?.filter((person) => selected.includes(person.userId)) ?? [];
  function change(people: StaffMember[]): void {
    const places = people.flatMap(({ sites }) => sites);
    const roleIds = new Set(places.map(({ roleId }) => roleId));
    const siteIds = [
      ...new Set((people.length === 0 && study.sites.length === 1 ? study.sites : places).map(({ siteId }) => siteId)),
    ];
    setChanging({
      userIds: people.map((person) => person.userId),
      siteIds,
      roleId: (roleIds.size === 1 && places[0]?.roleId) || ORGANISATION_ROLE,
    });
  }
  const nameOf = (person: StaffMember): ReactNode => (
    <Stack gap={0} py={2} align="flex-start">
      {mayEdit ? (
        <Anchor component="button" size="sm" fw={600} truncate maw="100%" onClick={() => change([person])}>
          {person.fullName}
        </Anchor>
      ) : (
        <Text fw={600}>{person.fullName}</Text>
      )}
      <Text size="xs" c="dimmed" truncate maw="100%">
        {[person.status !== 'active' && t(`staff.${person.status}`), person.email].filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
  const columns: Column<StaffMember, 'name'>[] = [
    { title: t('staff.name'), sortsBy: 'name', width: '40%', cell: nameOf },
    { title: t('staff.roles'), cell: (person) => <Roles study={study} person={person} /> },
  ];
  return (
    <Stack gap="sm">
      {mayEdit && (
        <Group gap="xs">
          <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={() => change([])}>
            {t('staff.add')}
          </Button>
          <Button variant="default" disabled={chosen.length === 0} onClick={() => change(chosen)}>
            {t('staff.change')}
          </Button>
          <Button
            variant="default"
            disabled={chosen.length === 0}
            onClick={() => removal.ask(chosen.map((person) => person.userId))}
          >
            {t('staff.remove')}
          </Button>
        </Group>
      )}
      {data?.every((person) => person.userId !== userId) && <Text c="dimmed">{t('staff.notYou')}</Text>}
      {data?.length === 0 ? (
        <EmptyState icon={IconUsers} title={t('staff.empty')} description={t('staff.emptyHint')} />
      ) : (
        <DataTable
          label={t('tabs.staff')}
          columns={columns}
          rows={sort === 'name,desc' ? data?.toReversed() : data}
          idOf={(person) => person.userId}
          skeletonRows={4}
          isRefreshing={false}
          sort={sort}
          onSort={setSort}
          selection={mayEdit ? { ids: selected, onChange: setSelected, nameOf: ({ fullName }) => fullName } : undefined}
        />
      )}
      <ConfirmDialog
        {...removal.dialog}
        title={t('staff.removeTitle', { count: removal.subject.length })}
        confirmLabel={t('staff.remove')}
      >
        {t('staff.removeEffect')}
      </ConfirmDialog>
      <Suspense>
        {changing && <AccessDialog study={study} start={changing} onClose={() => setChanging(undefined)} />}
      </Suspense>
    </Stack>
  );
}
