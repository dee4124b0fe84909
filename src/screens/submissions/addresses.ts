import type { Assignment } from '#domain/submissions/submission.ts';

export const submissionAddress = ({ submissionId }: Pick<Assignment, 'submissionId'>): string =>
  `/data-entry/${submissionId}`;

export const worklistAddress = ({ studyId, siteId }: Assignment): string =>
  `/data-entry?${new URLSearchParams({ studyId, siteId })}`;

export const cardAddress = ({ studyId, siteId, cardId }: Assignment): string =>
  `/recruitment?${new URLSearchParams({ studyId, siteId, cardId })}`;
