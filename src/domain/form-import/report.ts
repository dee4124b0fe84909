import type { FormDefinition } from '../forms/definition.ts';
import type { Fault, FaultParams, FieldFault } from '../platform/faults.ts';
import { MAX_QUOTED_LENGTH } from './limits.ts';

/** Something of the file that the form lacks, or has in another way. `field` is its name in the file. */
export interface Warning extends FieldFault {
  form: string;
  cause?: Fault;
}

export interface ImportedForms {
  forms: { name: string; json: FormDefinition }[];
  warnings: Warning[];
}

export type Warn = (field: string, code: Fault['code'], params?: FaultParams, cause?: Fault) => void;
/** For the field in hand. */
export type Note = (code: Fault['code'], params?: FaultParams, cause?: Fault) => void;

/** Never ends in half of a character, which could not be stored. */
export const shorten = (text: string, max: number): string =>
  text.length > max ? `${text.slice(0, max - 1).replace(/\p{Surrogate}$/u, '')}…` : text;

export function warnInto(warnings: Warning[], form: string): Warn {
  return (field, code, params = {}, cause) => {
    const quoted = Object.entries(params).map(([name, value]) => [name, shorten(String(value), MAX_QUOTED_LENGTH)]);
    warnings.push({
      form,
      field: shorten(field, MAX_QUOTED_LENGTH),
      code,
      params: Object.fromEntries(quoted) as FaultParams,
      cause,
    });
  };
}

/** Stops the reading of a rule, or of the whole file. */
export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(code: Fault['code'], params?: FaultParams) {
    super(code);
    this.fault = { code, params };
  }
}
