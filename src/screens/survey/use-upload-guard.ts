import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question as ModelQuestion, SurveyModel } from 'survey-core';
import { toastError } from '#ui/toasts.ts';
import type { Upload } from '../files/use-upload.ts';

/** An upload ends when its question leaves the screen. So the page waits for it, and any other way out says what was lost. */
export function useUploadGuard(model: ModelQuestion, { state, fileName }: Upload): void {
  const { t } = useTranslation('survey');
  const isUploading = state.matches('uploading');
  const warn = useEffectEvent((what: 'wait' | 'stopped') => {
    if (isUploading) toastError(t(`upload.${what}`, { name: fileName }));
  });
  useEffect(() => () => warn('stopped'), []);
  useEffect(() => {
    if (!isUploading) return undefined;
    const { onCurrentPageChanging } = model.survey as SurveyModel;
    const stay = (_: unknown, change: { allow: boolean }): void => {
      change.allow = false;
      warn('wait');
    };
    const listening = new AbortController();
    const { signal } = listening;
    onCurrentPageChanging.add(stay);
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    addEventListener('trialhead:signing-out', () => listening.abort(), { signal });
    return () => {
      onCurrentPageChanging.remove(stay);
      listening.abort();
    };
  }, [model, isUploading]);
}
