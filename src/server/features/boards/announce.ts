import { recruitmentChannel, type BoardNews } from '#contract/boards.ts';
import { destinationOf } from '#contract/channel.ts';
import { conductChannel } from '#contract/encounters.ts';
import type { Card } from '#domain/boards/card.ts';
import type { RequestScope } from '#server/platform/http/route.ts';

type Announcer = Pick<RequestScope, 'sql' | 'publish'> &
  ({ member: { orgId: string } } | { holder: { orgId: string } });

/** Tells everyone who has these cards' boards open, with one message for each board. */
export function announce(
  scope: Announcer,
  cards: readonly Pick<Card, 'cardId' | 'version' | 'studyId' | 'siteId'>[],
): void {
  const { orgId } = 'member' in scope ? scope.member : scope.holder;
  const newsByBoard = new Map<string, BoardNews>();
  for (const { cardId, version, studyId, siteId } of cards) {
    for (const channel of [recruitmentChannel, conductChannel]) {
      const destination = destinationOf(channel, { orgId, studyId, siteId });
      const news = newsByBoard.get(destination) ?? { cards: [] };
      news.cards.push({ cardId, version });
      newsByBoard.set(destination, news);
    }
  }
  for (const [destination, news] of newsByBoard) scope.publish(destination, news);
}

/** For news of a person that leaves their cards' versions as they are. No card has version 0, so every board reads again. */
export async function announcePerson(scope: Announcer, participantId: string): Promise<void> {
  const cards = await scope.sql
    .selectFrom('enrolments')
    .select(['id as cardId', 'studyId', 'siteId'])
    .where('participantId', '=', participantId)
    .execute();
  announce(
    scope,
    cards.map((card) => ({ ...card, version: 0 })),
  );
}

/** For news of a study as a whole. No card has the study's id, so every one of its boards reads again. */
export async function announceStudy(scope: RequestScope, studyId: string): Promise<void> {
  const sites = await scope.sql.selectFrom('studySites').select('siteId').where('studyId', '=', studyId).execute();
  announce(
    scope,
    sites.map(({ siteId }) => ({ cardId: studyId, version: 0, studyId, siteId })),
  );
}
