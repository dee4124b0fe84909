import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { PreviewContent } from '#contract/digital-content.ts';
import { PREVIEW_READY, type PreviewMessage } from '#domain/digital/preview.ts';
import { publicFaceSchema } from '#domain/organisation/public-face.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { previewQuery } from '#services/digital-content.ts';
import { useOrganisation } from '../session/use-organisation.ts';
import { previewAnswers, type PreviewReader, type PreviewStage } from './preview-answers.ts';

/** Feeds the participant's pages in `frame`, whenever they ask or what they show changes. */
export function usePreview(
  study: StudyRecord,
  stage: PreviewStage,
  frame: RefObject<HTMLIFrameElement | null>,
): UseQueryResult<PreviewContent> {
  const { t, i18n } = useTranslation('digital-setup');
  const organisation = useOrganisation();
  const query = useQuery(previewQuery(study.studyId));
  const { data } = query;
  useEffect(() => {
    if (!data) return undefined;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const reader: PreviewReader = {
      firstName: t('preview.reader'),
      lastName: '',
      language: i18n.language === 'fr' ? 'fr' : 'en',
      studyName: study.trialName,
      siteName: t('preview.site'),
      timeZone,
      today: dateIn(timeZone, new Date()),
      organisation: publicFaceSchema.parse({ ...organisation, ...organisation.details }),
    };
    const message: PreviewMessage = { answers: previewAnswers(data, reader, stage) };
    const feed = (): void => frame.current?.contentWindow?.postMessage(message, location.origin);
    const listen = (event: MessageEvent): void => {
      if (event.data === PREVIEW_READY) feed();
    };
    feed();
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, [data, stage, study.trialName, organisation, frame, t, i18n.language]);
  return query;
}
