import { Checkbox, NativeSelect, NumberInput, TagsInput, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DAY_FIELDS, type VisitDraft } from '#domain/visits/visit-draft.ts';
import { VISIT_TYPES, type VisitType } from '#domain/visits/visit.ts';
import { useVisitTags } from './use-visit-plan.ts';
import classes from './visit-plan.module.css';

interface FieldsProps {
  draft: VisitDraft;
  errorOf: (field: keyof VisitDraft) => ReactNode;
  onChange: (changes: Partial<VisitDraft>) => void;
}

export function NamingFields({ draft, errorOf, onChange }: FieldsProps): ReactNode {
  const { t } = useTranslation('visit-plan');
  return (
    <div className={classes.fields}>
      <TextInput
        label={t('fields.name')}
        required
        autoComplete="off"
        data-autofocus
        value={draft.name}
        error={errorOf('name')}
        onChange={({ target }) => onChange({ name: target.value })}
      />
      <NativeSelect
        label={t('fields.visitType')}
        data={VISIT_TYPES.map((value) => ({ value, label: t(`types.${value}`) }))}
        value={draft.visitType}
        onChange={({ target }) => onChange({ visitType: target.value as VisitType })}
      />
      <TagsInput
        label={t('fields.tags')}
        data={useVisitTags()}
        limit={8}
        value={draft.tags}
        error={errorOf('tags')}
        onChange={(tags) => onChange({ tags })}
      />
      <Textarea
        label={t('fields.info')}
        autosize
        maxRows={6}
        value={draft.info ?? ''}
        error={errorOf('info')}
        onChange={({ target }) => onChange({ info: target.value || null })}
      />
    </div>
  );
}

interface TimingFieldsProps extends FieldsProps {
  /** Every visit of the study, stored or not. */
  visits: readonly Pick<VisitDraft, 'visitId' | 'name' | 'isBaseline'>[];
}

export function TimingFields({ draft, errorOf, onChange, visits }: TimingFieldsProps): ReactNode {
  const { t } = useTranslation('visit-plan');
  const others = visits.filter(({ visitId }) => visitId !== draft.visitId);
  const { isBaseline } = draft;
  return (
    <>
      <div className={classes.days}>
        <NativeSelect
          label={t('fields.dependsOnId')}
          data={[
            { value: '', label: t('fromBaseline') },
            ...others.map(({ visitId, name }) => ({ value: visitId, label: name })),
          ]}
          disabled={isBaseline}
          value={draft.dependsOnId ?? ''}
          error={errorOf('dependsOnId')}
          onChange={({ target }) => onChange({ dependsOnId: target.value || null })}
        />
        {DAY_FIELDS.map((field) => (
          <NumberInput
            key={field}
            label={t(`fields.${field}`)}
            required={field === 'dayFrom'}
            disabled={isBaseline && field === 'dayFrom'}
            placeholder={{ dayFrom: '', dayTo: String(draft.dayFrom), windowBefore: '0', windowAfter: '0' }[field]}
            hideControls
            value={draft[field]}
            error={errorOf(field)}
            onChange={(value) => onChange({ [field]: value })}
          />
        ))}
      </div>
      {(isBaseline || !others.some((other) => other.isBaseline)) && (
        <Checkbox
          mt="xs"
          label={t('fields.isBaseline')}
          checked={isBaseline}
          error={errorOf('isBaseline')}
          onChange={({ target }) =>
            onChange(
              target.checked ? { isBaseline: true, dependsOnId: null, dayFrom: 0, dayTo: '' } : { isBaseline: false },
            )
          }
        />
      )}
    </>
  );
}
