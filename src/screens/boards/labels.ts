import type { TFunction } from 'i18next';
import type { Card } from '#domain/boards/card.ts';
import { standingOf } from '#domain/boards/conduct.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import { PALETTE } from '#domain/boards/palette.ts';
import type { Contact } from '#domain/contacts/contact.ts';
import { lockedName } from '../participants/shown-name.ts';

type Labelled = Pick<BoardOption, 'kind' | 'title'>;

/** A system entry is translated; one that a study added keeps its own title. */
const labelIn =
  (group: 'stage' | 'status' | 'source' | 'reason') =>
  ({ kind, title }: Labelled, t: TFunction<'boards'>): string =>
    kind === null ? title : t(`${group}.${kind}`, { defaultValue: title });

export const stageLabel = labelIn('stage');
export const statusLabel = labelIn('status');
export const sourceLabel = labelIn('source');
export const reasonLabel = labelIn('reason');

/** On the recruitment board too, someone who has left the study reads so. */
export function shownStatus(card: Card): BoardOption {
  const kind = standingOf(card);
  return card.conduct || kind === card.state ? card.status : { ...card.status, ...PALETTE.grey, kind };
}

export const nameOn = ({
  name,
  participantId,
  subjectId,
}: Pick<Card, 'name' | 'participantId' | 'subjectId'>): string => name ?? lockedName(participantId, subjectId);

export const contactLabel = ({ method, outcome }: Contact, t: TFunction<'boards'>): string =>
  t('card.contacted', { method: t(`methods.${method}`), outcome: t(`outcomes.${outcome}`) });

/** For a select. */
export const choicesOf = (
  options: readonly BoardOption[],
  label: typeof statusLabel,
  t: TFunction<'boards'>,
): { value: string; label: string }[] => options.map((option) => ({ value: option.id, label: label(option, t) }));
