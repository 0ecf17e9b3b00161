import { type DestinationStream, type Logger, pino } from 'pino';

/**
 * An error's message can quote the values of a query or a request, and those name patients. So a log gets only its type,
 * codes and stack frames.
 */
function describeError(error: unknown, depth = 0): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const detail = (key: string): unknown => Reflect.get(error, key);
  const afterMessage = error.stack?.split(error.message || '\0').at(-1) ?? '';
  return {
    type: error.constructor.name,
    code: detail('code'),
    table: detail('table'),
    constraint: detail('constraint'),
    frames: afterMessage.split('\n').flatMap((line) => /^\s+at (.+)/.exec(line)?.[1] ?? []),
    cause: error.cause !== undefined && depth < 3 ? describeError(error.cause, depth + 1) : undefined,
  };
}

export const createLog = (level: string, destination?: DestinationStream): Logger =>
  pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
