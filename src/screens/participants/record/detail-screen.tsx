import { Box, Button, Flex, Stack, Title } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'wouter';
import { fullName, type Participant } from '#domain/participants/participant.ts';
import { Page } from '#ui/page.tsx';
import ActivityTimeline from '../../activity/activity-timeline.tsx';
import { AgreementSection } from '../../agreements/agreement-section.tsx';
import { ContactHistory } from '../../contacts/contact-history.tsx';
import { DoNotContactButton } from '../../contacts/do-not-contact-button.tsx';
import { AccessReportLink } from '../access/access-report-link.tsx';
import { BackLink } from '../back-link.tsx';
import { ParticipantBadges } from '../participant-badges.tsx';
import { useParticipantRights } from '../use-participant-rights.ts';
import { Facts } from './facts.tsx';
import { Notices } from './notices.tsx';
import { ParticipantStudies } from './participant-studies.tsx';
import { RecordTabs } from './record-tabs.tsx';
import { WithParticipant } from './with-participant.tsx';

function Detail({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation('participants');
  const { participantId } = participant;
  const [address, setAddress] = useSearchParams();
  const edit = useParticipantRights().mayEdit && (
    <Button
      component={Link}
      href={`/participants/edit/${participantId}`}
      leftSection={<IconPencil size={16} aria-hidden />}
    >
      {t('edit')}
    </Button>
  );
  return (
    <Page
      title={fullName(participant)}
      context={<ParticipantBadges participant={participant} />}
      lead={<BackLink />}
      actions={
        <>
          <AccessReportLink participantId={participantId} />
          <DoNotContactButton person={participant} />
          {edit}
        </>
      }
    >
      <Flex direction={{ base: 'column', md: 'row' }} gap={40}>
        <Box flex={1} miw={0}>
          <Notices participant={participant} />
          <RecordTabs
            participant={participant}
            tab={address.get('tab')}
            onTab={(tab) => setAddress({ tab }, { replace: true })}
            withActivity={false}
          >
            <Facts participant={participant} />
            <AgreementSection participantId={participantId} />
          </RecordTabs>
        </Box>
        <Stack w={{ md: 360 }} gap="xs">
          <ParticipantStudies participant={participant} />
          <ContactHistory participantId={participantId} titleOrder={2} />
          <Title order={2} fz="sm" fw={650} mt="md">
            {t('tabs.activity')}
          </Title>
          <ActivityTimeline participantId={participantId} />
        </Stack>
      </Flex>
    </Page>
  );
}

export default function ParticipantDetailScreen(): ReactNode {
  return <WithParticipant>{(participant) => <Detail participant={participant} />}</WithParticipant>;
}
