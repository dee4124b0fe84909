import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { PortalForm } from '../form/portal-form.tsx';
import { useModelPage } from '../form/use-model-page.ts';
import { Button, FailureNotice, Loaded, Notice, PortalPage } from '../parts.tsx';
import { nameOf, periodOf } from './task-words.ts';
import { useSending, type FillableTask } from './use-sending.ts';
import { useTask } from './use-tasks.ts';
import WaitingTasks from './waiting-tasks.tsx';

function Receipt(): ReactNode {
  const { t } = useTranslation('portal-diary');
  return (
    <PortalPage title={t('thanks')} back="/forms">
      <Notice tone="success">{t('received')}</Notice>
      <WaitingTasks />
    </PortalPage>
  );
}

function Filling({ task }: { task: FillableTask }): ReactNode {
  const { t, i18n } = useTranslation('portal-diary');
  const { state, form, send } = useSending(task);
  const { isLast } = useModelPage(form);
  if (state.matches('sent')) return <Receipt />;
  return (
    <PortalPage title={nameOf(task, i18n.language)} lead={periodOf(task, t, i18n.language)} back="/forms">
      <PortalForm form={form} readOnly={!state.matches('filling')} />
      <FailureNotice failure={state.context.failure} />
      {isLast && !state.matches('refused') && (
        <>
          <Button isBusy={state.matches('sending')} onClick={send}>
            {t('send')}
          </Button>
          <p className="quiet">{t('notWatched')}</p>
        </>
      )}
    </PortalPage>
  );
}

export default function TaskPage(): ReactNode {
  const { t, i18n } = useTranslation('portal-diary');
  const { taskId } = useParams<{ taskId: string }>();
  return (
    <Loaded query={useTask(taskId)}>
      {({ form, ...task }) => {
        if (form) return <Filling key={taskId + form.formVersionId} task={{ ...task, form }} />;
        if (task.status === 'sent') return <Receipt />;
        return (
          <PortalPage title={nameOf(task, i18n.language)} back="/forms">
            <Notice>{t('closed')}</Notice>
          </PortalPage>
        );
      }}
    </Loaded>
  );
}
