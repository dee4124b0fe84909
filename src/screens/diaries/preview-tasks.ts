import type { ShownDiary } from '#contract/diaries.ts';
import type { OpenTask } from '#contract/portal-forms.ts';
import { periodOn } from '#domain/diaries/periods.ts';

/** What the participant's API would answer on each diary's first day. */
export function previewTasks(diaries: readonly ShownDiary[], today: string): Record<string, unknown> {
  const tasks = diaries.map(({ diaryId, name, frequency, formVersionId, json }): OpenTask => ({
    taskId: diaryId,
    name,
    title: json.title ?? null,
    frequency,
    opensOn: today,
    dueOn: periodOn({ frequency, periods: null }, today, today)?.closesOn ?? today,
    status: 'open',
    sentAt: null,
    form: { formVersionId, json, answers: {}, context: { today, priorAnswers: {} } },
  }));
  return { listPortalTasks: tasks, ...Object.fromEntries(tasks.map((task) => [`getPortalTask/${task.taskId}`, task])) };
}
