import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question as ModelQuestion } from 'survey-core';
import classes from './form-view.module.css';
import { useModelChanges } from './use-model-changes.ts';

/** A radio button that was clicked by mistake cannot be unclicked. */
export const NEEDS_CLEARING = ['radiogroup', 'boolean', 'rating', 'matrix'];

export function ClearAnswer({ model }: { model: ModelQuestion }): ReactNode {
  const { t } = useTranslation('survey');
  useModelChanges(model);
  if (model.isReadOnly) return null;
  return (
    <Anchor
      component="button"
      type="button"
      size="xs"
      c="dimmed"
      className={classes.clear}
      data-type={model.getType()}
      disabled={model.isEmpty()}
      aria-describedby={model.ariaTitleId}
      onClick={() => {
        model.clearValue();
        model.focus();
      }}
    >
      {t('clear')}
    </Anchor>
  );
}
