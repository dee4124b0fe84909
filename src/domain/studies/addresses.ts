/** Under `/crm`. It names no organisation, so that a printed QR code outlives a change of custom URL. */
export const publicStudyPath = (studyId: string): string => `/public/study/${studyId}`;
export const browseStudiesPath = (customUrl: string): string => `/public/${customUrl}/studies`;
export const editStudyPath = (studyId: string, tab?: string): string =>
  `/admin/studies/edit/${studyId}${tab ? `/${tab}` : ''}`;
export const previewStudyPath = (studyId: string): string => `/admin/studies/preview/?studyId=${studyId}`;
export const boardPath = (studyId: string, siteId?: string): string =>
  `/recruitment?studyId=${studyId}${siteId ? `&siteId=${siteId}` : ''}`;
