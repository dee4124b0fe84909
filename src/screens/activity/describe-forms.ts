import type { AuditRecord, Change } from '#contract/activity.ts';
import type { Entry, Wording } from './describe-entry.ts';

type Step = keyof typeof STEPS;
const STEPS = {
  draft: 'assigned',
  submitted: 'submitted',
  issue: 'queried',
  completed: 'locked',
  unassigned: 'unassigned',
} as const;
const QUERY_STEPS = { open: 'reopened', answered: 'answered', closed: 'closed' } as const;

const stateChange = ({ changes }: AuditRecord): Change | undefined => changes.find(({ field }) => field === 'state');
const titled = (title: string): Entry => ({ title, lines: [] });

function describeStep(record: AuditRecord, { activity }: Wording): Entry {
  const { before, after } = stateChange(record) ?? {};
  const step = before === 'completed' ? 'unlocked' : STEPS[after as Step];
  return titled(activity(`forms.${step}`, { form: record.formName }));
}

function describeQuery(record: AuditRecord, { activity }: Wording): Entry {
  const step =
    record.action === 'create' ? 'queried' : QUERY_STEPS[stateChange(record)?.after as keyof typeof QUERY_STEPS];
  return titled(activity(`forms.${step}`, { form: record.formName }));
}

const describeSignature = ({ action, formName }: AuditRecord, { activity }: Wording): Entry =>
  titled(activity(action === 'create' ? 'forms.signed' : 'forms.superseded', { form: formName }));

export const FORM_DESCRIBERS = {
  submissions: describeStep,
  data_queries: describeQuery,
  submission_signatures: describeSignature,
};
