import type { OutputOf } from '#contract/endpoint.ts';
import { rewriteDescription } from '#contract/plain-language.ts';
import { updateStudy } from '#contract/study-editing.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export type Rewrite = OutputOf<typeof rewriteDescription>;

export const draftPlainText = (studyId: string, length: 'whole' | 'summary', signal: AbortSignal): Promise<Rewrite> =>
  call(rewriteDescription, { params: { studyId }, query: { length }, signal });

export async function saveStudyText(
  studyId: string,
  body: { version: number; plainLanguageDescription?: string; introduction?: string },
): Promise<void> {
  await call(updateStudy, { params: { studyId }, body }).finally(() => refresh('studies'));
}
