import fc from 'fast-check';

/** `FUZZ_DEPTH` multiplies the number of cases, and `FUZZ_SEED` chooses others. */
export const FUZZ_DEPTH = Number(process.env.FUZZ_DEPTH ?? 1);
export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1);
export const fuzzing = (numRuns: number) => ({ seed: FUZZ_SEED, numRuns: numRuns * FUZZ_DEPTH });

/** A language's words and marks in any order, with now and then any character at all. */
export const soupOf = (words: string[], marks: string[], maxLength = 30) =>
  fc
    .array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...words) },
        { weight: 6, arbitrary: fc.constantFrom(...marks) },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
      ),
      { maxLength, size: 'max' },
    )
    .map((pieces) => pieces.join(''));

/** Frames with odd commands, headers and endings. */
export function stompSoup(destination = 'channels/a') {
  const header = fc.tuple(
    fc.constantFrom(
      'id',
      'destination',
      'receipt',
      'content-length',
      'heart-beat',
      'accept-version',
      'Authorization',
      '__proto__',
      '',
    ),
    fc.oneof(
      fc.constantFrom('1', '1.2', '-1', '1e999,1e999', '', destination),
      soupOf(['a', 'é', '/', '2'], ['\\c', '\\', '\r', '\0', ':'], 4),
    ),
  );
  const frame = fc
    .tuple(
      fc.constantFrom(
        'SUBSCRIBE',
        `SUBSCRIBE\ndestination:${destination}`,
        'UNSUBSCRIBE',
        'CONNECT',
        'SEND',
        '\n',
        'é',
      ),
      fc.array(header, { maxLength: 4 }),
      fc.constantFrom('\n\n\0', '\n\n\0', '\r\n\r\n\0\n', '\n\nbody\0', '\0', '\n'),
    )
    .map(([command, headers, end]) => [command, ...headers.map((pair) => pair.join(':'))].join('\n') + end);
  return fc.array(frame, { maxLength: 4 }).map((frames) => frames.join(''));
}
