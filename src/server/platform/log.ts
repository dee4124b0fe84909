import pg from 'pg';
import { pino, destination, type DestinationStream, type Logger } from 'pino';
import { OperatorError } from './operator-error.ts';

const MAX_CAUSES = 3;
/** The database driver's and the runtime's own wording, which has no room for a value. */
const FIXED_MESSAGE =
  /^(timeout exceeded when trying to connect|Connection terminated( unexpectedly)?|Cannot read properties of (null|undefined)|Maximum call stack size exceeded|Invalid time value|fetch failed)/;

/** Most messages can quote their input: a value that the database refused, broken JSON, a mail's recipient. */
function safeMessage(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof pg.DatabaseError)
    return error.code?.startsWith('42') && error.position ? error.message : undefined;
  return error instanceof OperatorError || error.syscall ? error.message : FIXED_MESSAGE.exec(error.message)?.[0];
}

function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, table, constraint, routine } = error as Partial<pg.DatabaseError>;
  return {
    type: error instanceof pg.DatabaseError ? 'DatabaseError' : error.name,
    code,
    table,
    constraint,
    routine,
    message: safeMessage(error),
    stack: error.stack
      ?.replace(error.message, '')
      .split('\n')
      .filter((line) => line.startsWith('    at ')),
    cause: error.cause && depth < MAX_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}

/** JSON lines on standard error: standard output is for a command's answer. */
export function createLog(level: string, output: DestinationStream = destination({ dest: 2, sync: false })): Logger {
  return pino(
    {
      level,
      // Fastify's own lines carry the request, whose address can hold a token or a name.
      serializers: { err: describeError, req: () => undefined },
      hooks: {
        // A line without a text takes its error's message, and some of Fastify's quote that or the request's address.
        logMethod(parts, write) {
          const [fields, text]: unknown[] = parts;
          const error = fields instanceof Error ? fields : (fields as { err?: unknown } | null)?.err;
          if (error instanceof Error && (text ?? error.message) === error.message)
            return write.call(this, fields as object, 'failed');
          if (typeof fields === 'string') return write.call(this, fields.replace(/"\/.*"/, '"…"'));
          return write.apply(this, parts);
        },
      },
    },
    output,
  );
}
