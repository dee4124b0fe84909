import type { ImportRow } from '#contract/imports.ts';
import type { ReadRow } from '#domain/imports/participant-rows.ts';
import type { Column } from '#domain/imports/report.ts';
import { matchKeysOf } from '#domain/participants/match-keys.ts';
import { restsOnCoincidence } from '#domain/matching/likeness.ts';
import { MatchIndex } from '#domain/matching/match-index.ts';
import { Population } from '#domain/matching/population.ts';
import { fullName } from '#domain/participants/participant.ts';
import { describeFault } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { findMatches } from '../participants/matches.ts';

const MAX_MATCHES_PER_ROW = 3;
const MAX_ERRORS_PER_ROW = 20;

/** Each row as new, invalid, or a duplicate of a stored person or of an earlier row. */
export async function judgeRows(
  scope: RequestScope,
  rows: readonly ReadRow[],
  columns: readonly Column[],
): Promise<ImportRow[]> {
  const stored = await findMatches(
    scope,
    rows.map(({ participant }) => participant ?? {}),
  );
  const withheld = new Set(columns.filter(({ status }) => status === 'withheld').map(({ index }) => index));
  const earlierRows = new MatchIndex<{ line: number; name: string }>(
    new Population(rows.flatMap(({ participant }) => participant ?? [])),
  );
  return rows.map(({ line, cells, participant, faults }, index): ImportRow => {
    if (!participant) {
      const errors = faults.slice(0, MAX_ERRORS_PER_ROW).map(describeFault);
      // By its form too, because a row that is too long has its values under the wrong headers.
      const shown = cells.map((cell, column) =>
        withheld.has(column) || (withheld.size > 0 && /^\d{3}-\d\d-\d{4}$/.test(cell)) ? '' : cell,
      );
      return { line, status: 'invalid', participant, errors, matches: [], cells: shown };
    }
    const keys = matchKeysOf(participant);
    const inFile = earlierRows.find(keys).filter((match) => !restsOnCoincidence(match));
    if (inFile.length === 0) earlierRows.add({ line, name: fullName(participant) }, keys);
    const matches = [
      ...(stored[index] ?? [])
        .filter((match) => !restsOnCoincidence(match))
        .map(({ participant: known, siteName, reasons }) => ({
          line: null,
          participantId: known?.participantId ?? null,
          name: known && fullName(known),
          siteName,
          reasons,
        })),
      ...inFile.map(({ person, reasons }) => ({ ...person, participantId: null, siteName: null, reasons })),
    ].slice(0, MAX_MATCHES_PER_ROW);
    return { line, status: matches.length > 0 ? 'duplicate' : 'new', participant, errors: [], matches };
  });
}
