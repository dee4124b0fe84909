import type { TFunction } from 'i18next';
import type { BoardOption } from '#domain/boards/options.ts';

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
