import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OpenTask, Task } from '#contract/portal-forms.ts';
import { taskQuery, tasksQuery } from '#services/portal-forms.ts';
import { portalSession } from '#services/portal-session.ts';

export const draftNameOf = ({ taskId }: Task): string => `task-${taskId}`;
const isBegun = (task: Task): boolean => portalSession.draft(draftNameOf(task)) !== null;

export interface Tasks {
  query: UseQueryResult<Task[]>;
  waiting: (Task & { isBegun: boolean })[];
  sent: Task[];
}

export function useTasks(): Tasks {
  const query = useQuery(tasksQuery);
  const tasks = (query.data ?? []).map((task) => ({ ...task, isBegun: isBegun(task) }));
  return {
    query,
    // Yesterday's diary is not offered afresh: it would be filled in from memory.
    waiting: tasks.filter((task) => task.status === 'open' || (task.status === 'grace' && task.isBegun)),
    sent: tasks.filter(({ status }) => status === 'sent'),
  };
}

export const useTask = (taskId: string): UseQueryResult<OpenTask> => useQuery(taskQuery(taskId));
