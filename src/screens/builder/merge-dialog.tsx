import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Clash } from '#domain/builder/merge.ts';
import type { Form, FormType } from '#domain/forms/form.ts';
import { describeProperty, propertyLabel } from '../forms/describe-property.ts';
import { ConflictDialog } from '../shared/conflict-dialog.tsx';
import type { Builder } from './use-builder.ts';

export function MergeDialog({ builder, form }: { builder: Builder; form: Form }): ReactNode {
  const { t } = useTranslation(['builder', 'editing']);
  const { t: tForms } = useTranslation('forms');
  const labels: Record<string, string> = {
    formName: t('formName'),
    formType: t('formType'),
    tags: tForms('columns.tags'),
    name: t('databaseName'),
  };
  const inWords = (side: Clash['theirs']): string =>
    side
      ? Object.entries(side)
          .map(([property, value]) => {
            const said =
              property === 'formType'
                ? tForms(`types.${value as FormType}`)
                : describeProperty(property, value, tForms);
            return `${labels[property] ?? propertyLabel(property, tForms)} = ${said || t('editing:blank')}`;
          })
          .join(' · ')
      : t('merge.deleted');
  const conflicts = builder.clashes.map(({ key, name, theirs, yours }) => ({
    field: key,
    label: name || t('heading'),
    theirs: inWords(theirs),
    yours: inWords(yours),
  }));
  return (
    <ConflictDialog
      conflicts={conflicts}
      message={t(conflicts.length > 0 ? 'merge.clashing' : 'merge.apart', {
        name: form.updatedBy ?? t('merge.someone'),
      })}
      onResolve={builder.resolve}
      onClose={() => builder.send({ type: 'edit' })}
    />
  );
}
