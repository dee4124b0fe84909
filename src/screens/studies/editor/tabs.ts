import type { ParseKeys } from 'i18next';
import { lazy, type ComponentType } from 'react';
import type { Rule } from '#domain/access/permissions.ts';
import { MAY_SEE_SETUP } from '#domain/digital/rights.ts';
import { mayViewForms } from '#domain/forms/rights.ts';
import { contactSchema, eligibilitySchema, type StudyField, type StudyRecord } from '#domain/studies/study.ts';
import { SitesPanel } from '../sites/sites-panel.tsx';
import { StaffPanel } from '../staff/staff-panel.tsx';
import {
  ContactPanel,
  DescriptionPanel,
  EligibilityPanel,
  IdentityPanel,
  MediaPanel,
  TagsPanel,
  type FieldPanelProps,
} from './field-panels.tsx';

interface Tab {
  /** As it stands in the address. */
  key: string;
  label: ParseKeys<'studies'>;
  /** Beyond seeing the study. */
  permission?: Rule;
}

interface FieldTab extends Tab {
  fields: readonly string[];
  Fields: ComponentType<FieldPanelProps>;
  /** Once opened it is only hidden, since an upload would stop with it. */
  staysMounted?: boolean;
}

/** It saves by itself, so it needs a study that exists. */
interface RecordTab extends Tab {
  Panel: ComponentType<{ study: StudyRecord }>;
}

/** It holds every field that no other tab names. */
export const FIRST_TAB: FieldTab = { key: 'identity', label: 'tabs.identity', fields: [], Fields: IdentityPanel };

const DESCRIBING: StudyField[] = [
  'introduction',
  'description',
  'intervention',
  'scheduleAssessments',
  'noOfVisits',
  'noOfVisitsFirstCycle',
  'treatmentAdministration',
  'treatmentCycleLength',
];

export const STUDY_TABS: readonly (FieldTab | RecordTab)[] = [
  FIRST_TAB,
  { key: 'description', label: 'tabs.description', fields: DESCRIBING, Fields: DescriptionPanel },
  { key: 'contact', label: 'tabs.contact', fields: Object.keys(contactSchema.shape), Fields: ContactPanel },
  { key: 'tags', label: 'tabs.tags', fields: ['studyTags', 'searchTags'], Fields: TagsPanel },
  { key: 'media', label: 'tabs.media', fields: ['image', 'video'], Fields: MediaPanel, staysMounted: true },
  {
    key: 'eligibility',
    label: 'tabs.eligibility',
    fields: Object.keys(eligibilitySchema.shape),
    Fields: EligibilityPanel,
  },
  { key: 'sites', label: 'tabs.sites', Panel: SitesPanel },
  { key: 'staff', label: 'tabs.staff', Panel: StaffPanel },
  { key: 'boards', label: 'tabs.boards', Panel: lazy(() => import('../../boards/configuration/boards-panel.tsx')) },
  {
    key: 'forms',
    label: 'tabs.forms',
    permission: mayViewForms,
    Panel: lazy(() => import('../../forms/study-forms.tsx')),
  },
  { key: 'consent', label: 'tabs.consent', Panel: lazy(() => import('../../consent/study-consent-panel.tsx')) },
  { key: 'visits', label: 'tabs.visits', Panel: lazy(() => import('../../visit-plan/visits-panel.tsx')) },
  { key: 'groups', label: 'tabs.groups', Panel: lazy(() => import('../../groups/groups-panel.tsx')) },
  {
    key: 'digital',
    label: 'tabs.digital',
    permission: MAY_SEE_SETUP,
    Panel: lazy(() => import('../../digital/digital-panel.tsx')),
  },
];

/** `field` may be a path into a list, such as `inclusionCriteria.2`. */
export const tabOf = (field: string): string =>
  (STUDY_TABS.find((tab) => 'fields' in tab && tab.fields.includes(field.split('.')[0] ?? '')) ?? FIRST_TAB).key;
