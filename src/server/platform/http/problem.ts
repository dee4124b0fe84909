import { STATUS_CODES } from 'node:http';
import type { ProblemBody } from '#contract/problem.ts';
import type { Fault, FaultParams, FieldFault } from '#domain/platform/faults.ts';
import { errorCatalogue, type ErrorCode } from '#i18n/error-catalogue.ts';

const MAX_REPORTED_FAULTS = 100;
const MAX_SUMMARISED_FAULTS = 5;

/** Adds the English message, for a reply that reports faults beside its data. */
export function describeFault<Given extends Fault>(fault: Given): Given & { message: string } {
  const message = errorCatalogue[fault.code].replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
    String(fault.params?.[name] ?? ''),
  );
  return { ...fault, message };
}

/** A refusal. Throwing it rolls the request's transaction back. */
export class Problem extends Error {
  readonly body: ProblemBody;

  /** `extensions` are further members of the reply, such as the record that won a conflict. */
  constructor(status: number, code: ErrorCode, params?: FaultParams, extensions: Record<string, unknown> = {}) {
    super(code);
    const { message } = describeFault({ code, params });
    this.body = {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? '',
      status,
      code,
      detail: message,
      params,
      ...extensions,
    };
  }
}

export function invalidInput(faults: readonly FieldFault[]): Problem {
  const errors = faults.slice(0, MAX_REPORTED_FAULTS).map(describeFault);
  const summary = errors
    .slice(0, MAX_SUMMARISED_FAULTS)
    .map(({ field, message }) => `${field || 'body'}: ${message.replace(/\.$/, '')}`)
    .join('; ');
  return new Problem(400, 'InvalidInput', { summary }, { errors });
}

/** A record that is out of the caller's scope is reported exactly like one that does not exist. */
export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Problem(404, 'NotFound');
  return value;
}
