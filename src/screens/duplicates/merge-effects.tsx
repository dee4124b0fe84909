import { List, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { standingOf } from '#domain/boards/conduct.ts';
import { COMBINED_FIELDS, mergeFields, stricterAgreement } from '#domain/duplicates/merge.ts';
import type { Participant, Trial } from '#domain/participants/participant.ts';
import { describeValue } from '../participants/describe-value.ts';
import type { MergeFlow } from './use-merge.ts';

/** All that a merge does without asking. */
export function MergeEffects({
  kept,
  other,
  flow,
}: {
  kept: Participant;
  other: Participant;
  flow: MergeFlow;
}): ReactNode {
  const { t, i18n } = useTranslation(['duplicates', 'boards']);
  const participants = useTranslation('participants').t;
  const merged = mergeFields(kept, other, flow.take);
  const [keptAgreement = null, otherAgreement = null] = [kept, other].map(
    ({ signedAgreementToContact }) => signedAgreementToContact?.participantContactAgreementType,
  );
  const card = ({ siteName, subjectId, ...trial }: Trial): string =>
    [t(`boards:stage.${standingOf(trial)}`), siteName, subjectId].filter(Boolean).join(', ');
  const effects = [
    t('effects.everything'),
    ...COMBINED_FIELDS.flatMap((field) => {
      const value = merged[field] && describeValue(participants, i18n.language, field, merged[field]);
      return value ? [t('effects.combined', { field: participants(`fields.${field}`), value })] : [];
    }),
    (kept.doNotContact || other.doNotContact) && t('effects.doNotContact'),
    keptAgreement !== otherAgreement &&
      t(stricterAgreement(keptAgreement, otherAgreement) ? 'effects.narrowerAgreement' : 'effects.noAgreement'),
    ...flow.sharedStudies.map(
      ({ studyName, outcome }) =>
        outcome &&
        t('effects.sharedStudy', { study: studyName, winner: card(outcome.winner), loser: card(outcome.loser) }),
    ),
    other.homeSiteName && kept.homeSiteId !== other.homeSiteId && t('effects.homeSite', { site: other.homeSiteName }),
  ].filter((effect) => typeof effect === 'string');
  return (
    <Stack gap={6}>
      <Title order={2} fz="sm" fw={650}>
        {t('effects.title')}
      </Title>
      <List size="sm" spacing={2}>
        {effects.map((effect) => (
          <List.Item key={effect}>{effect}</List.Item>
        ))}
      </List>
    </Stack>
  );
}
