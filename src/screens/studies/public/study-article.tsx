import { Anchor, Badge, Group, Image, List, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mediaAddress } from '#domain/files/media.ts';
import type { PublicStudy, StudyLocation } from '#domain/studies/public-study.ts';
import { stateOf } from '#domain/studies/status.ts';
import type { Contact } from '#domain/studies/study.ts';
import { phaseLabel, StateBadge } from '../labels.tsx';
import { describeAges } from './describe-ages.ts';

const SECTIONS = ['overview', 'schedule', 'locations', 'criteria', 'contact'] as const;
const AS_TYPED = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

function Prose({ children }: { children: string | null }): ReactNode {
  return (
    children && (
      <Text size="md" style={AS_TYPED}>
        {children.replace(/^ *[*-] +/gm, '• ')}
      </Text>
    )
  );
}

/** The registry often gives only a month. */
const describeDate = (language: string, date: string): string =>
  new Intl.DateTimeFormat(language, {
    timeZone: 'UTC',
    year: 'numeric',
    month: 'long',
    day: /^\d+-\d+$/.test(date) ? undefined : 'numeric',
  }).format(new Date(date));

function Facts({ facts }: { facts: [label: string, value: string | number | null][] }): ReactNode {
  const known = facts.filter(([, value]) => value !== null && value !== '');
  return (
    known.length > 0 && (
      <SimpleGrid component="dl" cols={{ base: 2, sm: 3 }} m={0} verticalSpacing="sm">
        {known.map(([label, value]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" style={AS_TYPED}>
              {value}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    )
  );
}

function ContactLines({ contact: { contactName, contactPhone, contactEmail } }: { contact: Contact }): ReactNode {
  // What follows the number, such as an extension, is not dialled.
  const dialled = /\+?[\d\s().-]{7,}/.exec(contactPhone ?? '')?.[0].replace(/[^\d+]/g, '');
  return (
    <Stack gap={4} align="flex-start" style={AS_TYPED}>
      {contactName && <Text>{contactName}</Text>}
      {contactPhone && (
        <Anchor size="sm" mih={24} href={dialled && `tel:${dialled}`}>
          {contactPhone}
        </Anchor>
      )}
      {contactEmail && (
        <Anchor size="sm" mih={24} href={`mailto:${encodeURIComponent(contactEmail).replace('%40', '@')}`}>
          {contactEmail}
        </Anchor>
      )}
    </Stack>
  );
}

function Location({ location }: { location: StudyLocation }): ReactNode {
  const { t } = useTranslation('studies');
  const { name, state, isVirtual, streetAddress, city, province, postalCode } = location;
  return (
    <Paper withBorder p="sm">
      <Group gap="xs">
        <Text fw={600}>{name}</Text>
        {state === 'closed' && <Badge color="red">{t('closureReasons.CLOSED_FOR_RECRUITMENT')}</Badge>}
      </Group>
      <Text c="dimmed" mb={4}>
        {isVirtual ? t('public.virtual') : [streetAddress, city, province, postalCode].filter(Boolean).join(', ')}
      </Text>
      <ContactLines contact={location} />
    </Paper>
  );
}

/** The five sections that the public page and its preview share. */
export function StudyArticle({ study }: { study: PublicStudy }): ReactNode {
  const { t, i18n } = useTranslation('studies');
  const factsOf = (
    ...fields: (
      | 'trialId'
      | 'leadSponser'
      | 'principleInvestigator'
      | 'noOfParticipants'
      | 'duration'
      | 'noOfVisits'
      | 'noOfVisitsFirstCycle'
      | 'treatmentAdministration'
      | 'treatmentCycleLength'
    )[]
  ): [string, string | number | null][] => fields.map((field) => [t(`fields.${field}`), study[field]]);
  const sections: Record<(typeof SECTIONS)[number], ReactNode> = {
    overview: (
      <>
        {study.image && (
          <Image
            src={mediaAddress(study.image)}
            alt=""
            mah={320}
            w="auto"
            maw="100%"
            fit="contain"
            radius="md"
            style={{ alignSelf: 'flex-start' }}
          />
        )}
        <Prose>{study.introduction}</Prose>
        {study.video && (
          // oxlint-disable-next-line jsx-a11y/media-has-caption -- The file is the user's, and captions come inside it.
          <video
            src={mediaAddress(study.video)}
            aria-label={t('fields.video')}
            controls
            preload="metadata"
            style={{ maxWidth: '100%' }}
          />
        )}
        <Facts
          facts={[
            [t('fields.medicalCondition'), study.medicalCondition.map(({ displayName }) => displayName).join('\n')],
            [t('fields.intervention'), study.intervention.join('\n')],
            [t('fields.studyType'), study.studyType && t(`types.${study.studyType}`)],
            [t('fields.phase'), study.phase === 'NA' ? null : phaseLabel(t, study.phase)],
            [
              t('fields.startDate'),
              study.startDate && describeDate(i18n.language === 'fr' ? 'fr-CA' : 'en-CA', study.startDate),
            ],
            ...factsOf('noOfParticipants', 'leadSponser', 'principleInvestigator', 'trialId'),
          ]}
        />
        {study.description && study.description !== study.introduction && (
          <>
            <Title order={3} fz="md" mt="xs">
              {t('public.inDetail')}
            </Title>
            <Prose>{study.description}</Prose>
          </>
        )}
      </>
    ),
    schedule: (
      <>
        <Facts
          facts={factsOf(
            'duration',
            'noOfVisits',
            'treatmentAdministration',
            'treatmentCycleLength',
            'noOfVisitsFirstCycle',
          )}
        />
        <Prose>{study.scheduleAssessments}</Prose>
      </>
    ),
    locations: (
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {study.locations.map((location) => (
          <Location key={location.name} location={location} />
        ))}
      </SimpleGrid>
    ),
    criteria: (
      <>
        <Facts
          facts={[
            [t('public.age'), describeAges(t, study)],
            [t('fields.eligibleGender'), t(`genders.${study.eligibleGender}`)],
            [t('public.healthy'), t(study.isHealthyVolunteer ? 'public.accepted' : 'public.notAccepted')],
            [t('fields.maximumEcogScore'), study.maximumEcogScore],
          ]}
        />
        {(['inclusionCriteria', 'exclusionCriteria'] as const)
          .filter((list) => study[list].length > 0)
          .map((list) => (
            <div key={list}>
              <Title order={3} fz="md" mb={6}>
                {t(`public.${list}`)}
              </Title>
              <List spacing={4} listStyleType="disc">
                {study[list].map((criterion, index) => (
                  <List.Item key={index} style={AS_TYPED}>
                    {criterion}
                  </List.Item>
                ))}
              </List>
            </div>
          ))}
      </>
    ),
    contact: <ContactLines contact={study} />,
  };
  return (
    <Stack component="article" gap="xl">
      <Stack gap="xs" align="flex-start">
        {study.trialFullName && study.trialFullName !== study.trialName && (
          <Text fz={{ base: 'md', sm: 'lg' }}>{study.trialFullName}</Text>
        )}
        <StateBadge state={stateOf({ status: study.status, archived: false })} />
        <Group component="nav" aria-label={t('public.onThisPage')} gap="4px 16px">
          {SECTIONS.map((section) => (
            <Anchor key={section} href={`#${section}`} size="sm" mih={24}>
              {t(`public.${section}`)}
            </Anchor>
          ))}
        </Group>
      </Stack>
      {SECTIONS.map((section) => (
        <Stack component="section" key={section} aria-labelledby={section} gap="sm">
          <Title order={2} id={section} fz="lg" style={{ scrollMarginTop: 80 }}>
            {t(`public.${section}`)}
          </Title>
          {sections[section]}
        </Stack>
      ))}
    </Stack>
  );
}
