import { Button, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import { countOf } from '#domain/suggestions/criteria.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { AddDialog } from './add-dialog.tsx';
import { CriteriaList } from './criteria-list.tsx';
import { EnrolledWarning } from './enrolled-warning.tsx';
import { useAddToBoard, useSuggestedStudies } from './use-suggestions.ts';

export function SuggestedStudies({ participantId }: { participantId: string }): ReactNode {
  const { t } = useTranslation('suggestions');
  const { may } = useAccount();
  const { person, list } = useSuggestedStudies(participantId);
  const adding = useAddToBoard();
  const { data } = list;
  const chosen = data?.studies.find(({ studyId }) => studyId === adding.subject[1]);

  function content(): ReactNode {
    if (list.error) return <LoadFailed error={list.error} onRetry={list.refetch} />;
    if (!data || !person) return <Skeleton h={64} />;
    if (data.studies.length === 0)
      return (
        <Text size="sm" c="dimmed">
          {t('noStudies')}
        </Text>
      );
    return data.studies.map(({ studyId, studyName, criteria, requirements, sites }) => {
      const mayQualify = countOf(criteria, 'notMet') === 0;
      return (
        <Paper key={studyId} component="article" aria-label={studyName} withBorder p="xs">
          <Stack gap={6}>
            <Text size="sm" fw={600}>
              {studyName}{' '}
              <Text span size="xs" c="dimmed">
                {t(mayQualify ? 'mayQualify' : 'doesNotQualify')}
              </Text>
            </Text>
            <CriteriaList person={person} criteria={criteria} requirements={requirements} />
            {mayQualify && (
              <Group gap={6}>
                {sites
                  .filter(({ siteId }) => may(MAY_CHANGE_CARDS, { studyId, siteId }))
                  .map(({ siteId, siteName }) => (
                    <Button
                      key={siteId}
                      variant="default"
                      size="xs"
                      onClick={() => adding.ask([participantId, studyId, siteId])}
                    >
                      {t('add.at', { site: siteName })}
                    </Button>
                  ))}
              </Group>
            )}
          </Stack>
        </Paper>
      );
    });
  }

  if (person?.redacted) return null;
  return (
    <Stack component="section" aria-label={t('studiesTitle')} gap="xs" mt="md">
      <Title order={2} fz="sm" fw={650}>
        {t('studiesTitle')}
      </Title>
      {person && data?.enrolledElsewhere && data.studies.length > 0 && <EnrolledWarning person={person} />}
      {content()}
      <AddDialog
        adding={adding}
        study={chosen?.studyName}
        site={chosen?.sites.find(({ siteId }) => siteId === adding.subject[2])?.siteName}
        isEnrolledElsewhere={data?.enrolledElsewhere}
      />
    </Stack>
  );
}
