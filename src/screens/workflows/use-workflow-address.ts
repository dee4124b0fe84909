import { useSearchParams } from 'wouter';
import { id } from '#domain/platform/values.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { findEntry, registry } from '#machines/registry/registry.ts';

export const TABS = ['chart', 'table', 'simulate'] as const;

type Changes = Partial<Record<'tab' | 'studyId' | 'siteId' | 'state', string>>;

interface WorkflowAddress {
  entries: readonly Entry[];
  /** Undefined when the address names none, or one that does not exist. */
  entry: Entry | undefined;
  tab: (typeof TABS)[number];
  place: { studyId?: string; siteId?: string };
  /** The state whose records are listed. */
  state: string | null;
  /** An empty value is removed. */
  change: (changes: Changes) => void;
}

export function useWorkflowAddress(): WorkflowAddress {
  const [params, setParams] = useSearchParams();
  return {
    entries: registry,
    entry: findEntry(params.get('workflow') ?? ''),
    tab: TABS.find((tab) => tab === params.get('tab')) ?? 'chart',
    place: { studyId: id.safeParse(params.get('studyId')).data, siteId: id.safeParse(params.get('siteId')).data },
    state: params.get('state'),
    change: (changes) =>
      setParams(Object.entries({ ...Object.fromEntries(params), ...changes }).filter(([, value]) => value)),
  };
}
