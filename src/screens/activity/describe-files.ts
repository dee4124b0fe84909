import type { AuditRecord } from '#contract/activity.ts';
import type { Entry, Wording } from './describe-entry.ts';

const valueOf = ({ changes }: AuditRecord, name: string): unknown => changes.find(({ field }) => field === name)?.after;

function describeAttachment(record: AuditRecord, { activity }: Wording): Entry {
  const name = valueOf(record, 'name');
  if (record.action === 'create') return { title: activity('files.attached', { name }), lines: [] };
  const version = valueOf(record, 'version');
  if (version) return { title: activity('files.updated', { version }), lines: [] };
  return { title: activity(valueOf(record, 'deletedAt') ? 'files.deleted' : 'other'), lines: [] };
}

function describeFile(record: AuditRecord, { activity }: Wording): Entry {
  if (record.action === 'create')
    return { title: activity('files.uploaded', { name: valueOf(record, 'name') }), lines: [] };
  const result = valueOf(record, 'malwareScanResult');
  const outcome = result === 'Clean' ? 'clean' : result === 'Malicious' ? 'malicious' : 'notScanned';
  return { title: activity(result ? `files.${outcome}` : 'other'), lines: [] };
}

const describeComment = ({ action, studyName }: AuditRecord, { activity }: Wording): Entry => ({
  title:
    action === 'create'
      ? activity(studyName ? 'files.commentedIn' : 'files.commented', { study: studyName })
      : activity('other'),
  lines: [],
});

export const FILE_DESCRIBERS = { attachments: describeAttachment, files: describeFile, comments: describeComment };
