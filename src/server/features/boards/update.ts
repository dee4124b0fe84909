import type { CardUpdate } from '#contract/boards.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Card } from '#domain/boards/card.ts';
import { isFinal } from '#domain/boards/enrolment.ts';
import { isChosenByHand } from '#domain/boards/options.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import { readCard } from './cards.ts';
import { lockCard, requireChangeable, saveCard, type CardChanges } from './locked-card.ts';
import { listOwners } from './owners.ts';
import { requireOption } from './options.ts';

export async function updateCard(scope: RequestScope, place: StudySite, update: CardUpdate): Promise<Card> {
  const {
    cardId,
    status,
    referralSource,
    ownerId,
    screeningFailureCode: code,
    screeningFailureReason: reason,
  } = update;
  const card = await lockCard(scope, { studyId: place.studyId, siteId: place.siteId, cardId });
  await requireChangeable(scope, card, update.version);
  if (isFinal(card.state)) throw new Problem(409, 'CardIsFinal');
  const { screeningFailure = card.screeningFailure } = update;
  if ((reason || code) && !screeningFailure && update.screeningFailure === undefined) {
    throw invalidInput([{ field: 'screeningFailure', code: 'Required' }]);
  }
  // A locked profile's reason is withheld, and nobody may replace or erase what they cannot read.
  if (reason || (card.screeningFailure && (!screeningFailure || reason !== undefined)))
    requireUnlocked(await readCard(scope, cardId, card.setup));
  const changes: CardChanges = { screeningFailure };
  if (!screeningFailure) changes.screeningFailureReason = null;
  else if (reason !== undefined) changes.screeningFailureReason = reason || null;
  if (!screeningFailure || code !== undefined) changes.screeningFailureCode = (screeningFailure && code) || null;
  if (ownerId && !(await listOwners(scope.sql, place)).some(({ userId }) => userId === ownerId)) {
    throw invalidInput([{ field: 'ownerId', code: 'OwnerNotOnStaff' }]);
  }
  if (ownerId !== undefined) changes.ownerId = ownerId;
  if (status) changes.statusId = requireOption(card.setup.status.filter(isChosenByHand), 'status', status).id;
  if (referralSource) changes.sourceId = requireOption(card.setup.source, 'referralSource', referralSource).id;
  return saveCard(scope, card, changes);
}
