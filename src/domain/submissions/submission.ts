export const SUBMISSION_STATES = ['draft', 'submitted', 'issue', 'completed'] as const;
export type SubmissionState = (typeof SUBMISSION_STATES)[number];

export const QUERY_STATES = ['open', 'answered', 'closed'] as const;
export type QueryState = (typeof QUERY_STATES)[number];
