import type { OptionList } from '#domain/boards/options.ts';
import { reasonLabel, sourceLabel, stageLabel, statusLabel } from '../labels.ts';

/** What each list holds, which decides its wording, and how its entries are named. */
export const LISTS = {
  column: { holds: 'column', label: stageLabel },
  conductColumn: { holds: 'column', label: stageLabel },
  status: { holds: 'status', label: statusLabel },
  conductStatus: { holds: 'status', label: statusLabel },
  source: { holds: 'source', label: sourceLabel },
  reason: { holds: 'reason', label: reasonLabel },
} as const satisfies Record<OptionList, object>;
