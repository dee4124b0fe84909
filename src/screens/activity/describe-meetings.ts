import type { AuditRecord } from '#contract/activity.ts';
import type { Meeting } from '#contract/meetings.ts';
import type { RequestState } from '#domain/visits/request.ts';
import type { Entry, Wording } from './describe-entry.ts';

const valueOf = ({ changes }: AuditRecord, name: string): unknown => changes.find(({ field }) => field === name)?.after;

export const MEETING_DESCRIBERS = {
  meeting_events: (record: AuditRecord, { activity }: Wording): Entry => ({
    title: activity(`meeting.${valueOf(record, 'kind') as Meeting['log'][number]['kind']}`, {
      name: record.recordName,
    }),
    lines: [],
  }),
  visit_requests: (record: AuditRecord, { activity }: Wording): Entry => ({
    title: activity(`visitRequest.${valueOf(record, 'state') as RequestState}`),
    lines: (['preferredDate', 'note', 'reply'] as const).flatMap((field) => {
      const after = valueOf(record, field);
      return typeof after === 'string' ? [{ label: activity(`visitRequest.${field}`), before: '', after }] : [];
    }),
  }),
};
