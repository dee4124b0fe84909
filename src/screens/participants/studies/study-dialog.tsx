import { Anchor, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { stateOf } from '#domain/studies/status.ts';
import { StepperButtons } from '#ui/stepper-buttons.tsx';
import { sourceLabel, stageLabel } from '../../boards/labels.ts';
import { OptionBadge } from '../../boards/option-badge.tsx';
import { useAccount } from '../../session/use-account.ts';
import { StackedModal } from '../../shared/stacked-modal.tsx';
import { phaseLabel, StateBadge } from '../../studies/labels.tsx';
import type { ParticipantStudy } from './use-participant-studies.ts';

interface StudyDialogProps {
  rows: readonly ParticipantStudy[];
  row: ParticipantStudy;
  tags: readonly string[];
  onStep: (row: ParticipantStudy) => void;
  onClose: () => void;
}

function FactList({ title, facts }: { title: string; facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <Stack gap="xs">
      <Title order={3} fz="sm">
        {title}
      </Title>
      {facts.map(([label, value]) => (
        <dl key={label} style={{ margin: 0 }}>
          <Text component="dt" size="xs" c="dimmed">
            {label}
          </Text>
          <Text component="dd" size="sm" style={{ overflowWrap: 'anywhere' }}>
            {value || '-'}
          </Text>
        </dl>
      ))}
    </Stack>
  );
}

export default function StudyDialog({ rows, row, tags, onStep, onClose }: StudyDialogProps): ReactNode {
  const { t } = useTranslation(['profile', 'participants']);
  const { t: boards } = useTranslation('boards');
  const { t: studies } = useTranslation('studies');
  const { studyId, siteId, cardId, study, stage, source } = row;
  const mayOpenBoard = useAccount().may(MAY_VIEW_BOARD, row);
  return (
    <StackedModal title={`${row.studyName} · ${row.siteName}`} size={640} onClose={onClose}>
      <Group justify="space-between" mb="md">
        <StepperButtons rows={rows} index={rows.indexOf(row)} onStep={onStep} />
        {mayOpenBoard && (
          <Anchor
            component={Link}
            href={`/recruitment?${new URLSearchParams({ studyId, siteId, cardId }).toString()}`}
            size="sm"
          >
            {t('studies.openCard')}
          </Anchor>
        )}
      </Group>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xl">
        <FactList
          title={t('studies.participantInfo')}
          facts={[
            [t('studies.subjectId'), row.subjectId],
            [
              t('studies.stage'),
              <OptionBadge key="stage" option={stage}>
                {stageLabel(stage, boards)}
              </OptionBadge>,
            ],
            [t('participants:dateAdded'), row.dateAdded],
            [t('studies.source'), source && sourceLabel(source, boards)],
            [t('participants:fields.tags'), tags.join(', ')],
          ]}
        />
        <FactList
          title={t('studies.details')}
          facts={[
            [t('studies.status'), <StateBadge key="status" state={stateOf(study)} />],
            [studies('fields.phase'), phaseLabel(studies, study.phase)],
            [t('studies.indications'), study.medicalCondition.map(({ displayName }) => displayName).join(', ')],
            [studies('fields.studyType'), study.studyType && studies(`types.${study.studyType}`)],
            [studies('fields.leadSponser'), study.leadSponser],
          ]}
        />
      </SimpleGrid>
    </StackedModal>
  );
}
