import { Anchor, Group, Paper, SimpleGrid, Text, ThemeIcon, Title } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { boardPath, editStudyPath } from '#domain/studies/addresses.ts';
import { useSetupProgress } from './use-portfolio.ts';

export function SetupChecklist(): ReactNode {
  const { t } = useTranslation('studies');
  const titleId = useId();
  const progress = useSetupProgress();
  if (!progress) return null;
  const { studyId, done } = progress;
  // A step that has to wait for an earlier one has no link yet.
  const steps = [
    ['site', '/admin/sites/new'],
    ['study', '/admin/studies/new'],
    ['publish', studyId && editStudyPath(studyId)],
    ['invite', '/admin/users/new-user'],
    ['staff', studyId && editStudyPath(studyId, 'staff')],
    ['participant', studyId && done.publish && boardPath(studyId)],
  ] as const;
  return (
    <Paper component="section" aria-labelledby={titleId} withBorder p="md">
      <Group justify="space-between" mb="sm">
        <Title order={2} id={titleId} fz="md">
          {t('setup.title')}
        </Title>
        <Text c="dimmed">
          {t('setup.progress', { done: steps.filter(([step]) => done[step]).length, total: steps.length })}
        </Text>
      </Group>
      <SimpleGrid component="ol" cols={{ base: 1, sm: 2, lg: 3 }} m={0} p={0}>
        {steps.map(([step, href], index) => (
          <Group component="li" key={step} gap="sm" wrap="nowrap" align="flex-start">
            <ThemeIcon
              radius="xl"
              size={26}
              fz="sm"
              fw={600}
              color={done[step] ? 'green' : 'gray'}
              variant={done[step] ? 'filled' : 'light'}
            >
              {done[step] ? <IconCheck size={16} aria-label={t('setup.done')} /> : index + 1}
            </ThemeIcon>
            <div>
              {href && !done[step] ? (
                <Anchor component={Link} href={href} size="sm" fw={600}>
                  {t(`setup.${step}.title`)}
                </Anchor>
              ) : (
                <Text fw={600}>{t(`setup.${step}.title`)}</Text>
              )}
              <Text size="xs" c="dimmed">
                {t(`setup.${step}.hint`)}
              </Text>
            </div>
          </Group>
        ))}
      </SimpleGrid>
    </Paper>
  );
}
