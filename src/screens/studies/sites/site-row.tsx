import { Badge, Button, Group, NativeSelect, Paper, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NOTE_LENGTH } from '#domain/studies/limits.ts';
import { CLOSURE_REASON_NAMES, factsOf, hasEnded, type ClosureReason } from '#domain/studies/status.ts';
import type { StudyRecord, StudySiteRecord } from '#domain/studies/study.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { StepDialog } from '../status/step-dialog.tsx';
import { ContactDialog } from './contact-dialog.tsx';
import { useSiteActions } from './use-study-sites.ts';

export function SiteRow({
  study,
  site,
  mayEdit,
}: {
  study: StudyRecord;
  site: StudySiteRecord;
  mayEdit: boolean;
}): ReactNode {
  const { t } = useTranslation('studies');
  const { can, closure, setClosure, ...actions } = useSiteActions(study, site);
  const [editsContact, contact] = useDisclosure();
  const { siteName: name, closureReason, candidates, enrolled } = site;
  const closesStudy = factsOf(study).openSites === 1 && !hasEnded(study.state);
  const offered = {
    close: can('close'),
    reopen: can('reopen'),
    remove: candidates === 0 && (!study.isPublished || study.sites.length > 1),
  };
  return (
    <Paper component="li" aria-label={name} withBorder p="sm" style={{ listStyle: 'none', overflowWrap: 'anywhere' }}>
      <Group justify="space-between" gap="sm">
        <div>
          <Group gap="xs">
            <Text fw={600}>{name}</Text>
            {study.isPublished && !study.archived && (
              <Badge color={closureReason ? 'red' : 'green'}>
                {closureReason ? t(`closureReasons.${closureReason}`) : t('sites.open')}
              </Badge>
            )}
          </Group>
          <Text size="xs" c="dimmed">
            {t('sites.counts', { candidates, enrolled })}
          </Text>
          <Text size="xs" c="dimmed">
            {[site.contactName, site.contactPhone, site.contactEmail].filter(Boolean).join(' · ')}
          </Text>
          {site.closureNote && <Text size="xs">{site.closureNote}</Text>}
        </div>
        {mayEdit && (
          <Group gap="xs">
            <Button variant="default" size="xs" onClick={contact.open}>
              {t('sites.contact')}
            </Button>
            {(['close', 'reopen', 'remove'] as const)
              .filter((action) => offered[action])
              .map((action) => (
                <Button key={action} variant="default" size="xs" onClick={() => actions[action].ask([site.siteId])}>
                  {t(`sites.${action}.label`)}
                </Button>
              ))}
          </Group>
        )}
      </Group>
      <StepDialog
        {...actions.close.dialog}
        title={t('sites.close.title', { name })}
        effect={t(closesStudy ? 'sites.close.lastEffect' : 'sites.close.effect')}
        confirmLabel={t('sites.close.label')}
        isDestructive
      >
        <NativeSelect
          label={t('status.reason')}
          data={CLOSURE_REASON_NAMES.map((value) => ({ value, label: t(`closureReasons.${value}`) }))}
          value={closure.reason}
          onChange={({ currentTarget }) => setClosure({ ...closure, reason: currentTarget.value as ClosureReason })}
        />
        <TextInput
          label={t('sites.note')}
          maxLength={MAX_NOTE_LENGTH}
          value={closure.note}
          onChange={({ currentTarget }) => setClosure({ ...closure, note: currentTarget.value })}
        />
      </StepDialog>
      <StepDialog
        {...actions.reopen.dialog}
        title={t('sites.reopen.title', { name })}
        effect={t('sites.reopen.effect')}
        confirmLabel={t('sites.reopen.label')}
      />
      <ConfirmDialog
        {...actions.remove.dialog}
        title={t('sites.remove.title', { name })}
        confirmLabel={t('sites.remove.label')}
      >
        {t('sites.remove.effect')}{' '}
        {closesStudy && study.isPublished && site.state === 'recruiting' && t('sites.remove.lastEffect')}
      </ConfirmDialog>
      <Suspense>
        {editsContact && <ContactDialog studyId={study.studyId} site={site} onClose={contact.close} />}
      </Suspense>
    </Paper>
  );
}
