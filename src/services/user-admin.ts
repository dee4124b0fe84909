import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import * as imports from '#contract/user-imports.ts';
import * as contract from '#contract/users.ts';
import type { Mapping } from '#domain/imports/report.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { MailLanguage } from '#domain/users/user-input.ts';
import type { User, UserFilters, UserQuery } from '#domain/users/user.ts';
import { call, download, type CallInput } from './api-client.ts';
import { refresh } from './query-client.ts';

type Write<Endpoint extends typeof contract.inviteUser | typeof contract.updateUser> = CallInput<Endpoint>;

export const userListQuery = (query: UserQuery): UseQueryOptions<Page<User>> => ({
  queryKey: ['users', 'list', query],
  queryFn: ({ signal }) => call(contract.listUsers, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const userQuery = (userId: string): UseQueryOptions<contract.UserDetail> => ({
  queryKey: ['users', 'one', userId],
  queryFn: ({ signal }) => call(contract.getUser, { params: { userId }, signal }),
  gcTime: 0,
});

export const userPlacesQuery = queryOptions({
  queryKey: ['users', 'places'],
  queryFn: ({ signal }) => call(contract.listUserPlaces, { signal }),
  staleTime: 0,
});

/** Even after a failure: the write may have landed although its answer did not. The user may be the signed-in one. */
const refreshAfter = <Result>(write: Promise<Result>): Promise<Result> =>
  write.finally(() => refresh('users', 'roles', 'session', 'studies', 'mail'));

export const exportUsers = (query: UserFilters): Promise<void> => download(contract.exportUsers, { query });

export const inviteUser = (input: Write<typeof contract.inviteUser>): Promise<contract.MailedUser> =>
  refreshAfter(call(contract.inviteUser, input));

export const updateUser = (input: Write<typeof contract.updateUser>): Promise<contract.UserDetail> =>
  refreshAfter(call(contract.updateUser, input));

export type UserAct = 'resend' | 'sendLink' | 'deactivate' | 'reactivate';

function sendAct(userId: string, act: UserAct, language: MailLanguage): Promise<contract.MailedUser> {
  const input = { params: { userId }, body: { language } };
  if (act === 'resend') return call(contract.resendInvitation, input);
  if (act === 'sendLink') return call(contract.sendSignInLink, input);
  return call(contract.changeUserStatus, { ...input, body: { event: act, language } });
}

export const actOnUser = (userId: string, act: UserAct, language: MailLanguage): Promise<contract.MailedUser> =>
  refreshAfter(sendAct(userId, act, language));

interface BulkOutcome {
  done: contract.MailedUser[];
  refused: { user: User; failure: Failure }[];
}

/** One at a time, as the server takes them. A refusal does not stop the rest. */
export function actOnUsers(users: readonly User[], act: UserAct, language: MailLanguage): Promise<BulkOutcome> {
  const sendEach = async (): Promise<BulkOutcome> => {
    const outcome: BulkOutcome = { done: [], refused: [] };
    for (const user of users)
      await sendAct(user.userId, act, language).then(
        (changed) => outcome.done.push(changed),
        (error: unknown) => outcome.refused.push({ user, failure: failureOf(error) }),
      );
    return outcome;
  };
  return refreshAfter(sendEach());
}

interface Upload {
  file: File;
  mapping?: Mapping;
  part?: number;
  signal: AbortSignal;
}

export const previewUserImport = ({ file, mapping, part, signal }: Upload): Promise<imports.UserImportReport> =>
  call(imports.importUsers, { file, signal, query: { part, dryRun: true }, body: { mapping } });

export function submitUserImport(
  { file, mapping, part, signal, attemptKey, language }: Upload & { attemptKey: string; language: MailLanguage },
  onProgress: (share: number) => void,
): Promise<imports.UserImportReport> {
  return refreshAfter(
    call(imports.importUsers, {
      file,
      signal,
      query: { part, attemptKey, language },
      body: { mapping },
      idempotencyKey: attemptKey,
      onUploadProgress: ({ progress }) => onProgress(progress ?? 0),
    }),
  );
}

export const cancelUserImport = (attemptKey: string): Promise<unknown> =>
  refreshAfter(call(imports.cancelUserImport, { body: { attemptKey } }));
