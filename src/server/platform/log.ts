import pg from 'pg';
import { pino, destination, type Logger } from 'pino';

/** A database error's message and detail can quote a participant's values, so only its codes and place are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  if (!(error instanceof pg.DatabaseError)) return { type: error.name, message: error.message, stack };
  const { code, table, constraint, routine } = error;
  const isAboutTheStatement = code?.startsWith('42') ?? false;
  return {
    type: 'DatabaseError',
    code,
    table,
    constraint,
    routine,
    stack,
    ...(isAboutTheStatement && { message: error.message }),
  };
}

/** JSON lines on standard error: standard output is for a command's answer. */
export function createLog(level: string): Logger {
  return pino({ level, serializers: { err: describeError } }, destination({ dest: 2, sync: false }));
}
