import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import { previewStudy } from '#contract/public-studies.ts';
import { exportStudies } from '#contract/studies.ts';
import * as editing from '#contract/study-editing.ts';
import * as sites from '#contract/study-sites.ts';
import * as staff from '#contract/study-staff.ts';
import type { StudyQuery } from '#domain/studies/filters.ts';
import type { ClosureReason, StudyCommand } from '#domain/studies/status.ts';
import type { Contact, StudyFields, StudyRecord, StudySiteRecord } from '#domain/studies/study.ts';
import { call, download } from './api-client.ts';
import { queryClient, refresh, refreshRecords } from './query-client.ts';

const recordKey = (studyId: string): string[] => ['studies', 'record', studyId];

export const studyQuery = (studyId: string): UseQueryOptions<StudyRecord> => ({
  queryKey: recordKey(studyId),
  queryFn: ({ signal }) => call(editing.getStudy, { params: { studyId }, signal }),
  staleTime: 0,
});

export const previewQuery = (studyId: string): UseQueryOptions<OutputOf<typeof previewStudy>> => ({
  queryKey: ['studies', 'preview', studyId],
  queryFn: ({ signal }) => call(previewStudy, { params: { studyId }, signal }),
  staleTime: 0,
});

export const staffQuery = (studyId: string): UseQueryOptions<staff.StaffMember[]> => ({
  queryKey: ['studies', 'staff', studyId],
  queryFn: ({ signal }) => call(staff.listStudyStaff, { params: { studyId }, signal }),
});

export const labelsQuery = queryOptions({
  queryKey: ['studies', 'labels'],
  queryFn: async ({ signal }) => {
    const [studyTags, searchTags, intervention] = await Promise.all([
      call(editing.listStudyTags, { signal }),
      call(editing.listSearchTags, { signal }),
      call(editing.listInterventions, { signal }),
    ]);
    return { studyTags, searchTags, intervention };
  },
});

function keep(study: StudyRecord): StudyRecord {
  queryClient.setQueryData(recordKey(study.studyId), study);
  void refresh('studies', 'boards');
  return study;
}

export const addStudy = (body: StudyFields, idempotencyKey: string): Promise<StudyRecord> =>
  call(editing.addStudy, { body, idempotencyKey }).then(keep);

export const updateStudy = (studyId: string, version: number, changes: Partial<StudyFields>): Promise<StudyRecord> =>
  call(editing.updateStudy, { params: { studyId }, body: { ...changes, version } }).then(keep);

export async function deleteStudy(studyId: string): Promise<void> {
  await call(editing.deleteStudy, { params: { studyId } });
  void refresh('studies', 'sites');
}

export const saveStudiesCsv = (query: StudyQuery): Promise<void> => download(exportStudies, { query });

/** These can change the study, its boards and the caller's own access, so all that is on screen is read again. */
async function andRefresh(write: Promise<unknown>): Promise<void> {
  await write.finally(refreshRecords);
}

export const changeStudyStatus = (
  { studyId, version }: StudyRecord,
  event: StudyCommand,
  reason: string,
): Promise<void> =>
  andRefresh(call(editing.changeStudyStatus, { params: { studyId }, body: { event, version, reason } }));

export const addStudySites = (studyId: string, siteIds: string[], addMe: boolean): Promise<void> =>
  andRefresh(call(sites.addStudySites, { params: { studyId }, body: { siteIds, addMe } }));

export const removeStudySites = (studyId: string, siteIds: string[]): Promise<void> =>
  andRefresh(call(sites.removeStudySites, { params: { studyId }, body: { siteIds } }));

export const closeRecruitment = (
  studyId: string,
  { siteId, version }: StudySiteRecord,
  reason: ClosureReason,
  note: string,
): Promise<void> =>
  andRefresh(call(sites.closeSiteRecruitment, { params: { studyId, siteId }, body: { version, reason, note } }));

export const reopenRecruitment = (studyId: string, { siteId, version }: StudySiteRecord): Promise<void> =>
  andRefresh(call(sites.reopenSiteRecruitment, { params: { studyId, siteId }, body: { version } }));

export const updateSiteContact = (
  studyId: string,
  siteId: string,
  body: Partial<Contact> & { version: number },
): Promise<Contact & { version: number }> =>
  call(sites.updateStudySiteContact, { params: { studyId, siteId }, body }).finally(() => refresh('studies'));

interface Selection {
  userIds: string[];
  siteIds: string[];
}

export const setStudyStaff = (studyId: string, selection: Selection, roleId: string | null): Promise<void> =>
  andRefresh(call(staff.setStudyStaff, { params: { studyId }, body: { ...selection, roleId } }));

export const removeStudyStaff = (studyId: string, body: Selection): Promise<void> =>
  andRefresh(call(staff.removeStudyStaff, { params: { studyId }, body }));
