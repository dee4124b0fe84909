import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/portal-forms.ts';
import type { Answers } from '#domain/forms/answer.ts';
import { callPortal } from './portal-client.ts';
import { queryClient } from './query-client.ts';

export const tasksQuery: UseQueryOptions<contract.Task[]> = {
  queryKey: ['portal', 'tasks'],
  queryFn: () => callPortal(contract.listPortalTasks, {}),
  staleTime: 0,
  // A phone's tab is often left open overnight.
  refetchOnWindowFocus: true,
};

export const taskQuery = (taskId: string): UseQueryOptions<contract.OpenTask> => ({
  queryKey: ['portal', 'task', taskId],
  queryFn: () => callPortal(contract.getPortalTask, { params: { taskId } }),
  gcTime: 0,
  refetchOnReconnect: false,
});

export async function sendTask(taskId: string, formVersionId: string, answers: Answers): Promise<void> {
  const sent = await callPortal(contract.sendPortalTask, { params: { taskId }, body: { answers, formVersionId } });
  queryClient.setQueryData<contract.Task[]>(['portal', 'tasks'], (tasks) =>
    tasks?.map((task) => (task.taskId === taskId ? sent : task)),
  );
}
