import { useEffect, useState } from 'react';
import { PREVIEW_READY, type PreviewMessage } from '#domain/digital/preview.ts';
import { answerFrom } from '#services/portal-client.ts';
import { queryClient } from '#services/query-client.ts';

/** True once the study editor around this frame has said what to show. */
export function usePreviewAnswers(): boolean {
  const [isFed, setIsFed] = useState(false);
  useEffect(() => {
    const listen = ({ source, origin, data }: MessageEvent<Partial<PreviewMessage> | null>): void => {
      if (source !== parent || origin !== location.origin || !data?.answers) return;
      answerFrom(data.answers);
      void queryClient.invalidateQueries();
      setIsFed(true);
    };
    addEventListener('message', listen);
    parent.postMessage(PREVIEW_READY, location.origin);
    return () => removeEventListener('message', listen);
  }, []);
  return isFed;
}
