import { createHash, randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import type { SignUp } from '#contract/public-sign-up.ts';
import type { Statement } from '#domain/organisation/consent-statement.ts';
import { CONTENT_LANGUAGES, type ContentLanguage } from '#domain/organisation/content-languages.ts';
import { readNewParticipant } from '#domain/participants/rules.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { currentStatement } from '../organisation/statement-store.ts';
import { toRow, WRITTEN_COLUMNS } from '../participants/rows.ts';

async function statementsInForce(sql: Sql): Promise<Statement[]> {
  const statements: (Statement | null)[] = [];
  for (const language of CONTENT_LANGUAGES)
    statements.push(await currentStatement(sql, { type: 'AGREEMENT_TO_CONTACT', language }));
  return statements.filter((statement) => statement !== null);
}

/** In the other language if there is none in this one. */
export async function statementIn(sql: Sql, wanted: ContentLanguage): Promise<Statement | null> {
  const statements = await statementsInForce(sql);
  return statements.find(({ language }) => language === wanted) ?? statements[0] ?? null;
}

export async function requireInForce(sql: Sql, statementId: string): Promise<void> {
  if (!(await statementsInForce(sql)).some(({ id }) => id === statementId)) throw new Problem(409, 'StatementReplaced');
}

/**
 * Never looks for the person, so that neither the answer nor its timing can tell whether they are known. Staff merge
 * duplicates later. Gives no id for a submission that was stored before.
 */
export async function addVisitor(sql: Sql, signUp: SignUp, studyId?: string): Promise<string | undefined> {
  const { person, siteId, submissionId = randomUUID() } = signUp;
  const site = await sql
    .selectFrom('sites')
    .select('timeZone')
    .where('id', '=', siteId)
    .where('deletedAt', 'is', null)
    .forShare()
    .executeTakeFirst();
  if (!site) throw invalidInput([{ field: 'siteId', code: 'VisitorSiteRequired' }]);
  const checked = readNewParticipant(person, dateIn(site.timeZone, new Date()));
  if (!checked.ok) throw invalidInput(checked.faults.map((fault) => ({ ...fault, field: `person.${fault.field}` })));
  const hash = createHash('sha256')
    .update(JSON.stringify([submissionId, signUp, studyId]))
    .digest('hex');
  const id = `${hash.slice(0, 12)}4${hash.slice(12, 15)}8${hash.slice(15, 30)}`;
  const { rows } = await raw<{ id: string }>`
    insert into participants (id, home_site_id, ${WRITTEN_COLUMNS})
    select ${id}::uuid, ${siteId}::uuid, ${WRITTEN_COLUMNS} from json_populate_record(null::participants, ${JSON.stringify(toRow(checked.value))})
    on conflict (id) do nothing returning id`.execute(sql);
  return rows[0]?.id;
}
