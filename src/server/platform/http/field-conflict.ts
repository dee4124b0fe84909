import type { FieldFault } from '#domain/platform/faults.ts';
import { describeFault, Problem } from './problem.ts';

/** A well-formed value that the stored records rule out, such as a name that is taken. Forms show it beside its field. */
export const fieldConflict = (fault: FieldFault): Problem =>
  new Problem(409, fault.code, fault.params, { errors: [describeFault(fault)] });
