import type { ReactNode } from 'react';
import { useWorkflowAddress } from './use-workflow-address.ts';
import { WorkflowList } from './workflow-list.tsx';
import { WorkflowPage } from './workflow-page.tsx';

export default function WorkflowsScreen(): ReactNode {
  const { entry, entries } = useWorkflowAddress();
  return entry ? <WorkflowPage key={entry.id} entry={entry} /> : <WorkflowList entries={entries} />;
}
