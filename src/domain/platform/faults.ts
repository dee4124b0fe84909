import type * as z from 'zod';
import type { ErrorCode } from '#i18n/error-catalogue.ts';

export type FaultParams = Record<string, string | number>;

/** What is wrong, as a code from the error catalogue and the values that its message names. */
export interface Fault {
  code: ErrorCode;
  params?: FaultParams;
}

export interface FieldFault extends Fault {
  field: string;
}

/** Options for a zod check, so that its failure carries a catalogue code. */
export function failsWith(code: ErrorCode, params?: FaultParams): { message: string; params: { fault: Fault } } {
  return { message: code, params: { fault: { code, params } } };
}

function sizeFault(origin: string, limit: number, side: 'min' | 'max'): Fault {
  const params = { [side]: limit };
  if (origin === 'array') return { code: side === 'max' ? 'TooManyItems' : 'TooFewItems', params };
  if (origin !== 'string') return { code: side === 'max' ? 'NumberTooLarge' : 'NumberTooSmall', params };
  if (side === 'max') return { code: 'TextTooLong', params };
  return limit === 1 ? { code: 'Required' } : { code: 'TextTooShort', params };
}

function faultOf(issue: z.core.$ZodIssue): Fault {
  if (issue.code === 'custom') return (issue.params?.fault as Fault | undefined) ?? { code: 'ValueInvalid' };
  if (issue.input === undefined || issue.input === null) return { code: 'Required' };
  switch (issue.code) {
    case 'invalid_type':
      return { code: 'ValueWrongType', params: { expected: issue.expected } };
    case 'invalid_value':
      return { code: 'ValueNotAllowed', params: { allowed: issue.values.join(', ') } };
    case 'too_big':
      return sizeFault(issue.origin, Number(issue.maximum), 'max');
    case 'too_small':
      return sizeFault(issue.origin, Number(issue.minimum), 'min');
    default:
      return { code: 'ValueInvalid' };
  }
}

function fieldFaultsOf(issue: z.core.$ZodIssue): FieldFault[] {
  if (issue.code !== 'unrecognized_keys') return [{ field: issue.path.join('.'), ...faultOf(issue) }];
  return issue.keys.map((key) => ({ field: [...issue.path, key].join('.'), code: 'FieldUnknown' }));
}

export type Checked<Value> = { ok: true; value: Value } | { ok: false; faults: FieldFault[] };

/** A fault for each of so many values would take more memory than a server has. */
const MAX_FULLY_REPORTED_VALUES = 50_000;

function isVast(input: unknown): boolean {
  const values = [input];
  for (const value of values) {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    for (const inner of Object.values(value)) if (values.push(inner) > MAX_FULLY_REPORTED_VALUES) return true;
  }
  return false;
}

/** Parses `input`, naming each failure by field and catalogue code. */
export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): Checked<z.output<Schema>> {
  const options = { reportInput: true, abortEarly: isVast(input) };
  const result = schema.safeParse(input, options);
  if (result.success) return { ok: true, value: result.data };
  return { ok: false, faults: result.error.issues.flatMap(fieldFaultsOf) };
}

export function faultsIn(schema: z.ZodType, input: unknown): FieldFault[] {
  const checked = check(schema, input);
  return checked.ok ? [] : checked.faults;
}
