import { fromPromise, type SnapshotFrom } from 'xstate';
import type { OpenTask } from '#contract/portal-forms.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { portalFormMachine } from '#machines/workflows/portal/portal-form.ts';
import { sendTask } from '#services/portal-forms.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';
import type { FormModel } from '../../survey/form-model.ts';
import { usePortalForm } from '../form/use-portal-form.ts';
import { draftNameOf } from './use-tasks.ts';

export type FillableTask = OpenTask & { form: NonNullable<OpenTask['form']> };

export function useSending(task: FillableTask): {
  state: SnapshotFrom<typeof portalFormMachine>;
  form: FormModel;
  send: () => void;
} {
  const { formVersionId, json, context, answers } = task.form;
  const { form, forgetDraft } = usePortalForm(
    draftNameOf(task),
    // The page's heading is the form's title.
    { ...json, title: undefined },
    context,
    answers,
  );
  const sendAnswers = async (): Promise<void> => {
    try {
      await sendTask(task.taskId, formVersionId, form.readAnswers());
      forgetDraft();
    } catch (error) {
      form.showServerFaults(failureOf(error).errors ?? []);
      throw error;
    }
  };
  const [state, send] = useWorkflow(portalFormMachine.provide({ actors: { sendAnswers: fromPromise(sendAnswers) } }));
  return { state, form, send: () => form.showFaults() && send({ type: 'send' }) };
}
