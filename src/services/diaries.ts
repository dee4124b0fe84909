import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/diaries.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { Diary, DiaryFields } from '#domain/diaries/diary.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export type StudyDiaries = OutputOf<typeof contract.listDiaries>;

export const diariesQuery = (studyId: string): UseQueryOptions<StudyDiaries> => ({
  queryKey: ['diaries', studyId],
  queryFn: ({ signal }) => call(contract.listDiaries, { params: { studyId }, signal }),
  staleTime: 0,
});

export const addDiary = (studyId: string, body: DiaryFields, idempotencyKey: string): Promise<Diary> =>
  call(contract.addDiary, { params: { studyId }, body, idempotencyKey }).finally(() => refresh('diaries'));

export const stopDiary = (studyId: string, diaryId: string): Promise<Diary> =>
  call(contract.stopDiary, { params: { studyId, diaryId } }).finally(() => refresh('diaries'));
