type StudyId = string | undefined;

const placeOf = (studyId: StudyId): string => (studyId ? `/study/${studyId}` : '/org');

/** In place of an announcement's id. */
export const NEW_ANNOUNCEMENT = 'new';

export const dashboardAddress = (studyId: StudyId): string => `${placeOf(studyId)}/dashboard`;
export const announcementsAddress = (studyId: StudyId): string => `/admin${placeOf(studyId)}/announcements`;

export const announcementEditorAddress = (studyId: StudyId, announcementId: string): string =>
  `${announcementsAddress(studyId)}/edit/${announcementId}`;

export const announcementAddress = (studyId: StudyId, announcementId: string): string =>
  `/dashboard${studyId ? placeOf(studyId) : ''}/announcement/${announcementId}`;
