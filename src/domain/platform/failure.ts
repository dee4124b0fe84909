import type { FaultParams } from './faults.ts';

/** A failed call as plain data, which is how workflows hold it and screens translate it. */
export interface Failure {
  /** 0 when no answer came, so that it is unknown whether the server acted. */
  status: number;
  code: string;
  params?: FaultParams;
  errors?: { field: string; code: string; params?: FaultParams }[];
  /** Further members of the problem reply. */
  [extension: string]: unknown;
}

export class FailedCall extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.code);
    this.failure = failure;
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof FailedCall ? error.failure : { status: 500, code: 'SystemError' };

/** Sending the same request again would get the same answer. */
export const isRefusal = ({ status }: Failure): boolean => status >= 400 && status < 500 && status !== 429;
