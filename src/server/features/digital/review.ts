import { sql as raw } from 'kysely';
import type { Me } from '#contract/portal.ts';
import type { Sql } from '#server/platform/database/tables.ts';

const onSiteClocks = (column: string): ReturnType<typeof raw> =>
  raw`to_char(${raw.ref(column)} at time zone s.time_zone, 'YYYY-MM-DD"T"HH24:MI')`;

/** The consent review, while the person has yet to sign or staff to attest. */
export async function readReview(sql: Sql, cardId: string): Promise<Me['review']> {
  const { rows } = await raw<NonNullable<Me['review']>>`
    select n.id as encounter_id, ${onSiteClocks('n.starts_at')} as start, ${onSiteClocks('n.ends_at')} as end, n.contact_method
    from dct_invites i join encounters n on n.id = i.review_id join sites s on s.id = i.site_id
    where i.card_id = ${cardId} and i.state in ('scheduled', 'review')`.execute(sql);
  return rows[0] ?? null;
}
