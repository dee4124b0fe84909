import { Anchor, Button, Checkbox, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconLock, IconUserSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { SuggestedPerson } from '#contract/suggestions.ts';
import { MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { fullName } from '#domain/participants/participant.ts';
import { obstacleToRecruiting } from '#domain/studies/status.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { Pager } from '#ui/pager.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { StudySitePicker } from '../boards/study-site-picker.tsx';
import { useStudySite } from '../boards/use-study-site.ts';
import { useAccount } from '../session/use-account.ts';
import { usePageAddress } from '../shared/use-page-address.ts';
import { AddDialog } from './add-dialog.tsx';
import { CriteriaList, describeRequirements } from './criteria-list.tsx';
import { EnrolledWarning } from './enrolled-warning.tsx';
import { useAddToBoard, useSuggestedPeople } from './use-suggestions.ts';

function PersonRow({ suggestion, onAdd }: { suggestion: SuggestedPerson; onAdd?: () => void }): ReactNode {
  const { t } = useTranslation('suggestions');
  const { participant, criteria, enrolledElsewhere } = suggestion;
  return (
    <Paper component="article" aria-label={fullName(participant)} withBorder px="sm" py="xs">
      <Group justify="space-between" gap="xs">
        <Stack gap={4} flex="1 1 260px" miw={0}>
          <Group gap="xs">
            <Anchor component={Link} href={`/participants/${participant.participantId}`} size="sm" fw={600}>
              {fullName(participant)}
            </Anchor>
            <Text size="xs" c="dimmed">
              {[participant.homeSiteName, t(participant.signedAgreementToContact ? 'agreed' : 'known')]
                .filter(Boolean)
                .join(' · ')}
            </Text>
            {enrolledElsewhere && <EnrolledWarning person={participant} />}
          </Group>
          <CriteriaList person={participant} criteria={criteria} />
        </Stack>
        {onAdd && (
          <Button variant="default" size="xs" onClick={onAdd}>
            {t('add.action')}
          </Button>
        )}
      </Group>
    </Paper>
  );
}

export default function SuggestedPeopleScreen(): ReactNode {
  const { t } = useTranslation('suggestions');
  const { may } = useAccount();
  const choice = useStudySite(MAY_VIEW_BOARD);
  const { query, studies, place } = choice;
  const [page, showPage] = usePageAddress();
  const { list, withNearMisses, showNearMisses } = useSuggestedPeople(place?.studyId, page);
  const adding = useAddToBoard();
  const { data } = list;
  const study = studies.find(({ studyId }) => studyId === place?.studyId);
  const site = study?.siteDetailsList.find(({ siteUuid }) => siteUuid === place?.siteId);
  const mayAdd = place && study && site && !obstacleToRecruiting(study, site.state) && may(MAY_CHANGE_CARDS, place);

  function content(): ReactNode {
    const failed = [query, list].find(({ error }) => error);
    if (failed) return <LoadFailed error={failed.error} onRetry={failed.refetch} />;
    if (!query.isPending && !place)
      return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
    if (!data) return <Skeleton h={320} />;
    if (data.totalElements === 0)
      return <EmptyState icon={IconUserSearch} title={t('empty')} description={t('emptyHint')} />;
    return (
      <>
        {data.content.map((suggestion) => {
          const { participantId } = suggestion.participant;
          const add = mayAdd ? () => adding.ask([participantId, place.studyId, place.siteId]) : undefined;
          return <PersonRow key={participantId} suggestion={suggestion} onAdd={add} />;
        })}
        <Pager page={page} size={data.size} total={data.totalElements} onPage={showPage} />
      </>
    );
  }

  return (
    <Page
      title={t('title')}
      lead={<UpLink href={`/recruitment?${new URLSearchParams({ ...place })}`}>{t('back')}</UpLink>}
      context={studies.length > 0 && <StudySitePicker {...choice} />}
    >
      <Stack maw={1000} gap={6}>
        {place && (
          <Group justify="space-between" gap="xs" mb={6}>
            <div>
              <Text size="sm" fw={500} mih={20}>
                {data && Object.values(describeRequirements(t, data.requirements)).filter(Boolean).join(' · ')}
              </Text>
              <Text size="xs" c="dimmed">
                {t('caveat')}
              </Text>
            </div>
            <Checkbox
              size="xs"
              label={t('nearMisses')}
              checked={withNearMisses}
              onChange={({ target }) => showNearMisses(target.checked)}
            />
          </Group>
        )}
        {content()}
      </Stack>
      <AddDialog
        adding={adding}
        study={study?.trialName}
        site={site?.siteName}
        isEnrolledElsewhere={
          data?.content.find(({ participant }) => participant.participantId === adding.subject[0])?.enrolledElsewhere
        }
      />
    </Page>
  );
}
