export const submissionAddress = ({ submissionId }: { submissionId: string }): string => `/data-entry/${submissionId}`;

export const worklistAddress = ({ studyId, siteId }: { studyId: string; siteId: string }, view?: string): string =>
  `/data-entry?${new URLSearchParams({ studyId, siteId, ...(view && { view }) }).toString()}`;
