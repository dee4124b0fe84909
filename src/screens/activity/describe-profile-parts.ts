import type { TFunction } from 'i18next';
import type { AuditRecord } from '#contract/activity.ts';
import { AGREEMENT_TYPES } from '#domain/agreements/contact-state.ts';
import { BLANK_THERAPY, type TherapyFields } from '#domain/therapies/therapy.ts';
import { describeTherapyValue } from '../therapies/describe-therapy.ts';

interface Described {
  title: string;
  lines: Record<'label' | 'before' | 'after', string>[];
}
type Describer = (record: AuditRecord, wording: { profile: TFunction<'profile'> }) => Described;

const valueAfter = ({ changes }: AuditRecord, name: string): unknown =>
  changes.find(({ field }) => field === name)?.after;

export const describeTherapy: Describer = (record, { profile: t }) => {
  if (valueAfter(record, 'deletedAt')) return { title: t('therapies.deleted'), lines: [] };
  const isNew = record.action === 'create';
  const fields: (keyof TherapyFields)[] = isNew
    ? ['therapyName']
    : (Object.keys(BLANK_THERAPY) as (keyof TherapyFields)[]);
  const lines = fields.flatMap((name) =>
    record.changes
      .filter(({ field }) => field === name)
      .map(({ before, after }) => ({
        label: t(`therapies.fields.${name}`),
        before: describeTherapyValue(t, name, before),
        after: describeTherapyValue(t, name, after),
      })),
  );
  return { title: t(isNew ? 'therapies.added' : 'therapies.updated'), lines };
};

export const describeAgreement: Describer = (record, { profile: t }) => {
  const hasFile = Boolean(valueAfter(record, 'fileId'));
  if (record.action === 'create')
    return { title: t(hasFile ? 'activity.agreementUploaded' : 'activity.agreedOnline'), lines: [] };
  if (valueAfter(record, 'deletedAt')) return { title: t('activity.agreementRemoved'), lines: [] };
  return { title: t(hasFile ? 'activity.agreementReplaced' : 'activity.agreementMoved'), lines: [] };
};

export const describeContactScope: Describer = (record, { profile: t }) => ({
  title: t(
    `activity.contact.${AGREEMENT_TYPES.find((type) => type === valueAfter(record, 'contactAgreement')) ?? 'none'}`,
  ),
  lines: [],
});
