import { Anchor, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { MAX_RANDOMISATION_NUMBER_LENGTH, MAX_REASON_LENGTH } from '#domain/visits/limits.ts';
import type { Participation } from '#domain/visits/participation.ts';
import { MAY_CONDUCT, MAY_CORRECT_CONDUCT } from '#domain/visits/rights.ts';
import { DateField } from '#ui/date-field.tsx';
import { useAccount } from '../session/use-account.ts';
import type { Schedule } from './use-schedule.ts';
import type { VisitChange } from './use-visit-change.ts';
import { useBaseline, useRandomisation } from './use-visit-dialogs.ts';
import { VisitDialog } from './visit-dialog.tsx';

interface FactsProps {
  card: Card;
  schedule: Schedule;
  participation: Participation;
}
type DialogProps = FactsProps & { onClose: () => void };

function ReasonField({ values, change, errorOf }: VisitChange<{ reason: string }>): ReactNode {
  const { t } = useTranslation('schedule');
  return (
    <TextInput
      label={t('changeReason')}
      required
      maxLength={MAX_REASON_LENGTH}
      value={values.reason}
      error={errorOf('reason')}
      onChange={({ target }) => change({ reason: target.value })}
    />
  );
}

function BaselineDialog({ card, participation, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['schedule', 'common']);
  const flow = useBaseline(card, participation, onClose);
  return (
    <VisitDialog title={t('baseline.title')} action={t('common:save')} flow={flow} fields={['baselineDate', 'reason']}>
      <DateField
        label={t('date')}
        description={t('baseline.hint')}
        required
        data-autofocus
        value={flow.values.baselineDate}
        error={flow.errorOf('baselineDate')}
        onChange={(baselineDate) => flow.change({ baselineDate })}
      />
      {participation.baselineDate && <ReasonField {...flow} />}
    </VisitDialog>
  );
}

function RandomisationDialog({ card, schedule, participation, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['schedule', 'common']);
  const flow = useRandomisation(card, participation, schedule.today, onClose);
  const { values, change, errorOf } = flow;
  return (
    <VisitDialog
      title={t('randomisation.title')}
      action={t('common:save')}
      flow={flow}
      fields={['randomisedOn', 'randomisationNumber', 'reason']}
    >
      <TextInput
        label={t('randomisation.number')}
        required
        data-autofocus
        maxLength={MAX_RANDOMISATION_NUMBER_LENGTH}
        value={values.randomisationNumber}
        error={errorOf('randomisationNumber')}
        onChange={({ target }) => change({ randomisationNumber: target.value })}
      />
      <DateField
        label={t('date')}
        required
        value={values.randomisedOn}
        error={errorOf('randomisedOn')}
        onChange={(randomisedOn) => change({ randomisedOn })}
      />
      <NativeSelect
        label={t('randomisation.group')}
        data={[
          { value: '', label: t('randomisation.blinded') },
          ...schedule.groups.map(({ groupId, name }) => ({ value: groupId, label: name })),
        ]}
        value={values.groupId}
        onChange={({ target }) => change({ groupId: target.value })}
      />
      {participation.randomisedOn && <ReasonField {...flow} />}
    </VisitDialog>
  );
}

export function ParticipationFacts({ isArchived, ...props }: FactsProps & { isArchived: boolean }): ReactNode {
  const { t } = useTranslation('schedule');
  const { may } = useAccount();
  const [asked, ask] = useState<'baseline' | 'randomisation'>();
  const { baselineDate, randomisedOn, randomisationNumber, randomisationGroupName, state } = props.participation;
  const isBaselineFinal = props.schedule.encounters.some(({ isBaseline, actualDate }) => isBaseline && actualDate);
  const facts = [
    { name: 'baseline', text: baselineDate, isOpen: state === 'onStudy', isFinal: isBaselineFinal },
    {
      name: 'randomisation',
      text: [randomisationNumber, randomisationGroupName, randomisedOn].filter(Boolean).join(' · '),
      isOpen: true,
      isFinal: randomisedOn !== null,
    },
  ] as const;
  return (
    <SimpleGrid cols={2} spacing="sm">
      {facts.map(({ name, text, isOpen, isFinal }) => (
        <div key={name}>
          <Text size="xs" c="dimmed">
            {t(`${name}.title`)}
          </Text>
          <Text size="sm">{text || t('notRecorded')}</Text>
          {!isArchived && isOpen && may(isFinal ? MAY_CORRECT_CONDUCT : MAY_CONDUCT, props.card) && (
            <Anchor component="button" type="button" size="xs" mih={24} ta="left" onClick={() => ask(name)}>
              {t(`${name}.${text ? 'change' : 'add'}`)}
            </Anchor>
          )}
        </div>
      ))}
      {asked === 'baseline' && <BaselineDialog {...props} onClose={() => ask(undefined)} />}
      {asked === 'randomisation' && <RandomisationDialog {...props} onClose={() => ask(undefined)} />}
    </SimpleGrid>
  );
}
