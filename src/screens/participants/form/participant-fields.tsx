import { Checkbox, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TAGS } from '#domain/participants/limits.ts';
import { Section } from '#ui/section.tsx';
import { labelWithTip } from '../../tooltips/term-tip.tsx';
import { HealthSection } from './health-section.tsx';
import { LocationSection } from './location-section.tsx';
import { PersonalSection } from './personal-section.tsx';
import { DraftFieldset } from '../../shared/draft-fieldset.tsx';
import type { ParticipantForm } from './use-participant-form.ts';
import { useKnownTags } from './use-suggestions.ts';

interface ParticipantFieldsProps {
  editor: ParticipantForm;
  disabled: boolean;
  onSubmit: () => void;
  onDiscardDraft: () => void;
  /** A section to come first. */
  children?: ReactNode;
  /** A section to come last. */
  last?: ReactNode;
}

export function ParticipantFields({
  editor,
  disabled,
  onSubmit,
  onDiscardDraft,
  children,
  last,
}: ParticipantFieldsProps): ReactNode {
  const { t } = useTranslation('participants');
  const tags = useKnownTags();
  const { form } = editor;
  return (
    <DraftFieldset editor={editor} disabled={disabled} onSubmit={onSubmit} onDiscardDraft={onDiscardDraft}>
      {children}
      <PersonalSection form={form} />
      <LocationSection form={form} />
      <HealthSection form={form} />
      <Section title={t('sections.additional')}>
        <div data-wide>
          <TagsInput
            {...labelWithTip(t('fields.tags'))}
            placeholder={t('form.tagsHint')}
            data={tags}
            maxTags={MAX_TAGS}
            limit={20}
            {...form.getInputProps('tags')}
          />
        </div>
        <div data-wide>
          <Checkbox
            label={t('fields.restrictedProfile')}
            description={t('form.restrictedHint')}
            {...form.getInputProps('restrictedProfile', { type: 'checkbox' })}
          />
        </div>
      </Section>
      {last}
    </DraftFieldset>
  );
}
