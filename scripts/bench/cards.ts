import type { StudySite } from '#domain/access/permissions.ts';
import type { Board } from '#domain/boards/card.ts';
import { headersOf, type Account } from './deployment.ts';
import { dataOf } from './measure.ts';

export interface HeldCard {
  cardId: string;
  version: number;
  state: string;
}

export const boardOf = ({ api }: Account, { studyId, siteId }: StudySite): string =>
  `${api}/study/${studyId}/study-site/${siteId}/recruitment`;

/** Different pages have different cards, until one is moved. */
export async function leadsOn(account: Account, place: StudySite, size: number, page = 0): Promise<HeldCard[]> {
  const url = `${boardOf(account, place)}?state=lead&size=${size}&page=${page}`;
  const { columns } = await dataOf<Board>({ url, headers: headersOf(account) });
  return (columns[0]?.content ?? []).filter((card) => !card.redacted && !card.doNotContact && !card.deceased);
}

/** The body that moves a card between Lead and Contacted. The card is taken to have moved. */
export function nextMove(card: HeldCard): string {
  const event = card.state === 'lead' ? 'contact' : 'returnToLead';
  card.state = event === 'contact' ? 'contacted' : 'lead';
  return JSON.stringify({ cardId: card.cardId, version: card.version++, event });
}
