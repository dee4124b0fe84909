import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_ECOG_SCORE } from '#domain/studies/limits.ts';
import { ELIGIBLE_GENDERS, PHASES, STUDY_TYPES, type StudyRecord } from '#domain/studies/study.ts';
import { DateField } from '#ui/date-field.tsx';
import { Section } from '#ui/section.tsx';
import { MediaField } from '../../files/media-field.tsx';
import { ConditionsInput } from '../../participants/form/conditions-input.tsx';
import { PlainLanguagePanel } from '../../plain-language/plain-language-panel.tsx';
import { CriteriaField } from './criteria-field.tsx';
import {
  ChoiceField,
  FlagField,
  LabelsField,
  LongTextField,
  NumberField,
  setField,
  TextField,
  useFrame,
} from './fields.tsx';
import { RegistrySource } from './registry-source.tsx';
import type { StudyEdit } from './use-study-form.ts';

export interface FieldPanelProps {
  edit: StudyEdit;
  /** Undefined until the study is first saved. */
  study: StudyRecord | undefined;
}

export function IdentityPanel({ edit }: FieldPanelProps): ReactNode {
  const { t } = useTranslation('studies');
  const startDate = useFrame({ edit, name: 'startDate' });
  return (
    <>
      <Section title={t('sections.identity')}>
        <div data-wide>
          <TextField edit={edit} name="trialName" hint={t('hints.trialName')} />
        </div>
        <div data-wide>
          <TextField edit={edit} name="trialFullName" />
        </div>
        <TextField edit={edit} name="trialId" hint={t('hints.trialId')} />
        <TextField edit={edit} name="alternativeTrialId" />
        <RegistrySource values={edit.form.values} />
      </Section>
      <Section title={t('sections.design')}>
        <ChoiceField
          edit={edit}
          name="studyType"
          options={STUDY_TYPES.map((value) => ({ value, label: t(`types.${value}`) }))}
        />
        <ChoiceField
          edit={edit}
          name="phase"
          options={PHASES.map((value) => ({ value, label: t(`phases.${value}`) }))}
        />
        <NumberField edit={edit} name="noOfParticipants" hint={t('hints.noOfParticipants')} />
        <TextField edit={edit} name="duration" hint={t('hints.duration')} />
        <DateField
          {...startDate}
          value={edit.form.values.startDate ?? ''}
          onChange={(date) => setField(edit, 'startDate', date)}
        />
      </Section>
      <Section title={t('sections.people')}>
        <TextField edit={edit} name="leadSponser" />
        <TextField edit={edit} name="principleInvestigator" />
        <TextField edit={edit} name="managingOrganisation" />
      </Section>
      <Section title={t('sections.visibility')}>
        <FlagField edit={edit} name="isListed" hint={t('hints.isListed')} />
        <FlagField edit={edit} name="isActive" hint={t('hints.isActive')} />
      </Section>
    </>
  );
}

export function DescriptionPanel({ edit, study }: FieldPanelProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <>
      <Section title={t('sections.about')}>
        <LongTextField edit={edit} name="introduction" rows={3} hint={t('hints.introduction')} />
        <LongTextField edit={edit} name="description" rows={6} />
        {study && (
          <div data-wide>
            <PlainLanguagePanel studyId={study.studyId} />
          </div>
        )}
      </Section>
      <Section title={t('sections.treatment')}>
        <LabelsField edit={edit} name="intervention" />
        <TextField edit={edit} name="treatmentAdministration" />
        <TextField edit={edit} name="treatmentCycleLength" />
        <NumberField edit={edit} name="noOfVisits" />
        <NumberField edit={edit} name="noOfVisitsFirstCycle" />
        <LongTextField edit={edit} name="scheduleAssessments" rows={3} />
      </Section>
    </>
  );
}

export function ContactPanel({ edit }: FieldPanelProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Section title={t('sections.contact')}>
      <TextField edit={edit} name="contactName" />
      <TextField edit={edit} name="contactPhone" type="tel" />
      <TextField edit={edit} name="contactEmail" type="email" />
    </Section>
  );
}

export function TagsPanel({ edit }: FieldPanelProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Section title={t('tabs.tags')}>
      <LabelsField edit={edit} name="studyTags" hint={t('hints.studyTags')} />
      <LabelsField edit={edit} name="searchTags" hint={t('hints.searchTags')} />
    </Section>
  );
}

export function MediaPanel({ edit }: FieldPanelProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Section title={t('sections.media')}>
      {(['image', 'video'] as const).map((kind) => (
        <div key={kind} data-wide>
          <MediaField
            kind={kind}
            label={t(`fields.${kind}`)}
            value={edit.form.values[kind]}
            error={edit.form.errors[kind]}
            onChange={(fileId) => setField(edit, kind, fileId)}
          />
        </div>
      ))}
    </Section>
  );
}

const ECOG_SCORES = Array.from({ length: MAX_ECOG_SCORE + 1 }, (_, score) => String(score));

export function EligibilityPanel({ edit }: FieldPanelProps): ReactNode {
  const { t } = useTranslation('studies');
  const { values } = edit.form;
  const conditions = useFrame({ edit, name: 'medicalCondition' });
  const ecog = useFrame({ edit, name: 'maximumEcogScore' });
  return (
    <>
      <Section title={t('sections.who')}>
        <div data-wide>
          <ConditionsInput
            {...conditions}
            value={values.medicalCondition}
            onChange={(chosen) => setField(edit, 'medicalCondition', chosen)}
          />
        </div>
        <ChoiceField
          edit={edit}
          name="eligibleGender"
          options={ELIGIBLE_GENDERS.map((value) => ({ value, label: t(`genders.${value}`) }))}
        />
        <NumberField edit={edit} name="minimumAge" allowDecimal hint={t('hints.age')} />
        <NumberField edit={edit} name="maximumAge" allowDecimal />
        <NativeSelect
          {...ecog}
          data={[{ value: '', label: t('form.noLimit') }, ...ECOG_SCORES]}
          value={String(values.maximumEcogScore ?? '')}
          onChange={({ currentTarget: { value } }) => setField(edit, 'maximumEcogScore', value && Number(value))}
        />
        <FlagField edit={edit} name="isHealthyVolunteer" />
      </Section>
      {(['inclusionCriteria', 'exclusionCriteria'] as const).map((name) => (
        <Section key={name} title={t(`fields.${name}`)}>
          <CriteriaField edit={edit} name={name} />
        </Section>
      ))}
    </>
  );
}
