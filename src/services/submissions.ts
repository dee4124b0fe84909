import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import type { StoredFile } from '#contract/files.ts';
import * as assignments from '#contract/form-assignments.ts';
import * as contract from '#contract/submissions.ts';
import { MAX_ATTACHMENT_MEGABYTES } from '#domain/files/documents.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type {
  AnswerChange,
  Assignment,
  DataQuery,
  OpenSubmission,
  Submission,
} from '#domain/submissions/submission.ts';
import { call } from './api-client.ts';
import { requireFileName, requireSize, type FetchLink, type Sending } from './files.ts';
import { queryClient, refresh } from './query-client.ts';

export type Subject = Pick<Assignment, 'participantId' | 'studyId'>;
type Seen = Pick<Assignment, 'submissionId' | 'version'>;

/** A form saves as it is left, so a read waits for that, or it could show the answers from before. */
let latestWrite: Promise<unknown> = Promise.resolve();
const AFRESH = { staleTime: 0, gcTime: 0 };

export const submissionQuery = (submissionId: string): UseQueryOptions<OpenSubmission> => ({
  queryKey: ['submissions', 'record', submissionId],
  queryFn: ({ signal }) => latestWrite.then(() => call(contract.getSubmission, { params: { submissionId }, signal })),
  ...AFRESH,
});

export const surveyQuery = ({ participantId, studyId }: Subject): UseQueryOptions<assignments.Survey> => ({
  queryKey: ['submissions', 'survey', participantId, studyId],
  queryFn: ({ signal }) =>
    latestWrite.then(() =>
      call(assignments.getSurvey, { query: { participantId, surveyTemplateKey: studyId }, signal }),
    ),
  ...AFRESH,
});

export const assignmentsQuery = ({ participantId, studyId }: Subject): UseQueryOptions<Assignment[]> => ({
  queryKey: ['submissions', 'list', participantId, studyId],
  queryFn: ({ signal }) => call(assignments.listAssignments, { params: { participantId, studyId }, signal }),
  staleTime: 0,
});

export type AssignableForm = OutputOf<typeof assignments.listAssignableForms>[number];
export const assignableFormsQuery = (studyId: string): UseQueryOptions<AssignableForm[]> => ({
  queryKey: ['submissions', 'assignable', studyId],
  queryFn: ({ signal }) => call(assignments.listAssignableForms, { params: { studyId }, signal }),
});

export type Worklist = OutputOf<typeof assignments.listStudySubmissions>;
export const worklistQuery = (studyId: string, query: assignments.WorklistQuery): UseQueryOptions<Worklist> => ({
  queryKey: ['submissions', 'list', studyId, query],
  queryFn: ({ signal }) => call(assignments.searchStudySubmissions, { params: { studyId }, body: query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const answerChangesQuery = (
  submissionId: string,
  query: Paging & { name?: string },
): UseQueryOptions<Page<AnswerChange>> => ({
  queryKey: ['submissions', 'history', submissionId, query],
  queryFn: ({ signal }) => call(contract.listAnswerChanges, { params: { submissionId }, query, signal }),
  placeholderData: keepPreviousData,
  ...AFRESH,
});

/** Lists are mended in place, because reading one again after each answer would fill the audit trail. */
function show(submission: Submission): Submission {
  const { submissionId } = submission;
  queryClient.setQueryData<OpenSubmission>(
    submissionQuery(submissionId).queryKey,
    (open) => open && { ...open, ...submission },
  );
  queryClient.setQueryData<assignments.Survey>(surveyQuery(submission).queryKey, (survey) =>
    survey?.submission?.submissionId === submissionId ? { ...survey, submission } : undefined,
  );
  queryClient.setQueryData<Assignment[]>(assignmentsQuery(submission).queryKey, (list) =>
    list?.map((other) => (other.submissionId === submissionId ? submission : other)),
  );
  return submission;
}

function written(writing: Promise<Submission>): Promise<Submission> {
  latestWrite = writing.catch(() => undefined);
  return writing.then(show);
}

/** A refused step may mean that the form has moved on, so it is read again. */
async function stepped<Result>(stepping: Promise<Result>): Promise<Result> {
  try {
    const result = await stepping;
    void refresh('activity');
    return result;
  } catch (error) {
    if (failureOf(error).status === 409) await refresh('submissions');
    throw error;
  }
}

export const saveAnswers = (submissionId: string, body: contract.AnswersChange): Promise<Submission> =>
  written(call(contract.saveAnswers, { params: { submissionId }, body }));

export function startSurvey(subject: Subject, answers: Submission['answers']): Promise<Submission> {
  const body = { surveyTemplateKey: subject.studyId, surveyJson: answers, version: 0 };
  return written(
    call(assignments.saveSurvey, { params: { participantId: subject.participantId }, body }).then((survey) => {
      queryClient.setQueryData(surveyQuery(subject).queryKey, survey);
      return survey.submission as Submission;
    }),
  );
}

export const rereadSubmission = (submissionId: string): Promise<Submission> =>
  queryClient.fetchQuery(submissionQuery(submissionId));

export const rereadSurvey = async (subject: Subject): Promise<Submission | null> =>
  (await queryClient.fetchQuery(surveyQuery(subject))).submission;

export const submitSubmission = ({ submissionId, version }: Seen): Promise<Submission> =>
  stepped(written(call(contract.submitSubmission, { params: { submissionId }, body: { version } })));

export const completeSubmission = ({ submissionId, version }: Seen): Promise<Submission> =>
  stepped(written(call(contract.completeSubmission, { params: { submissionId }, body: { version } })));

export const unlockSubmission = ({ submissionId, version }: Seen, reason: string): Promise<Submission> =>
  stepped(written(call(contract.unlockSubmission, { params: { submissionId }, body: { version, reason } })));

export const signSubmission = (submissionId: string, signature: string): Promise<Submission> =>
  stepped(written(call(contract.signSubmission, { params: { submissionId }, body: { signature } })));

export const openQuery = (
  submissionId: string,
  body: { name?: string; message: string },
  idempotencyKey: string,
): Promise<Submission> =>
  stepped(written(call(contract.openQuery, { params: { submissionId }, body, idempotencyKey })));

export function stepQuery(
  submissionId: string,
  { queryId, version }: DataQuery,
  event: 'answer' | 'close' | 'reopen',
  message: string,
): Promise<Submission> {
  const params = { submissionId, queryId };
  return stepped(
    written(
      event === 'close'
        ? call(contract.closeQuery, { params, body: { version, message: message || undefined } })
        : call(event === 'answer' ? contract.answerQuery : contract.reopenQuery, {
            params,
            body: { version, message },
          }),
    ),
  );
}

const refreshLists = (): Promise<void> =>
  queryClient.invalidateQueries({
    queryKey: ['submissions'],
    predicate: ({ queryKey }) => queryKey[1] !== 'assignable',
  });

export async function assignForm(
  { participantId, studyId }: Subject,
  body: { formId: string; dueOn?: string },
  idempotencyKey: string,
): Promise<void> {
  await stepped(call(assignments.assignForm, { params: { participantId, studyId }, body, idempotencyKey }));
  await refreshLists();
}

export async function unassignForm({ submissionId, version }: Seen, reason: string): Promise<void> {
  await stepped(
    call(contract.unassignForm, { params: { submissionId }, body: { version, reason: reason || undefined } }),
  );
  await refreshLists();
}

export function addAnswerFile(submissionId: string, sending: Sending): Promise<StoredFile> {
  requireSize(sending.file, MAX_ATTACHMENT_MEGABYTES);
  requireFileName(sending.file);
  return call(contract.addAnswerFile, { params: { submissionId }, ...sending });
}

export const answerFileLink =
  (submissionId: string, answerFileId: string): FetchLink =>
  (purpose) =>
    call(contract.getAnswerFileLink, { params: { submissionId, answerFileId }, query: { purpose } });
