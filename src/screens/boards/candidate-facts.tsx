import { Anchor, Box, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardDetails } from '#domain/boards/card.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import { reasonLabel, sourceLabel, stageLabel } from './labels.ts';

type Fact = [label: string, value: ReactNode];

/** `withEditable` adds what the card's editor would otherwise show. */
export function CandidateFacts({ card, withEditable }: { card: CardDetails; withEditable: boolean }): ReactNode {
  const { t } = useTranslation('boards');
  const { candidate, registrationSource: source, notEnrolledReason: reason } = card;
  const facts: Fact[] = [
    [t('details.subjectId'), card.subjectId],
    [t('details.added'), card.addedDate],
  ];
  if (card.conduct) {
    const { enrolledOn, groups, endedOn, endReason } = card.conduct;
    facts.push([t('conduct.enrolledOn'), enrolledOn], [t('conduct.groups'), groups.join(', ')]);
    if (endedOn) facts.push([stageLabel(card.stage, t), [endedOn, endReason].filter(Boolean).join(' · ')]);
  }
  if (candidate) {
    const { dob, primaryMobile: phone, email, preferredContactType: contactBy } = candidate;
    facts.push(
      [t('details.dob'), dob && `${dob} (${t('card.age', { count: card.age ?? 0 })})`],
      [
        t('details.phone'),
        phone && card.doNotContact
          ? t('card.doNotContact')
          : phone && (
              <Anchor key="phone" inherit href={`tel:${phone}`}>
                {formatPhone(phone)}
              </Anchor>
            ),
      ],
      [t('details.email'), email],
      [t('details.contactBy'), contactBy && t(`contact.${contactBy}`)],
      [t('details.city'), candidate.city],
      [t('details.conditions'), candidate.conditions.map(({ displayName }) => displayName).join(', ')],
      [t('details.tags'), candidate.tags.join(', ')],
    );
  }
  if (withEditable)
    facts.push([t('filters.source'), source && sourceLabel(source, t)], [t('details.owner'), card.owner?.name]);
  if (withEditable && card.screeningFailure) {
    facts.push([t('status.screeningFailure'), card.screeningFailureReason ?? t('details.noReason')]);
  }
  if (reason) {
    facts.push([t('stage.notEnrolled'), [reasonLabel(reason, t), card.notEnrolledNote].filter(Boolean).join(' · ')]);
  }
  return (
    <Box
      component="dl"
      m={0}
      display="grid"
      style={{ gridTemplateColumns: 'minmax(7rem, 2fr) 4fr', gap: '0.4rem 1rem' }}
    >
      {facts.map(([label, value]) => (
        <Fragment key={label}>
          <Text component="dt" size="sm" c="dimmed">
            {label}
          </Text>
          <Text component="dd" size="sm" style={{ overflowWrap: 'anywhere' }}>
            {value || '-'}
          </Text>
        </Fragment>
      ))}
    </Box>
  );
}
