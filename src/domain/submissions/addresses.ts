export const submissionAddress = (submissionId: string): string => `/submission/${submissionId}`;

export const worklistAddress = (studyId: string, filters: { siteId?: string; view?: string } = {}): string =>
  `/study-forms?${new URLSearchParams({ studyId, ...filters }).toString()}`;
