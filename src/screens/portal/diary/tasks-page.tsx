import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { wallTimeIn } from '#domain/platform/wall-clock.ts';
import { inWords } from '../format.ts';
import { Card, Loaded, Notice, PortalPage } from '../parts.tsx';
import { useMe } from '../use-me.ts';
import { nameOf } from './task-words.ts';
import { useTasks } from './use-tasks.ts';
import WaitingTasks from './waiting-tasks.tsx';

export default function TasksPage(): ReactNode {
  const { t, i18n } = useTranslation('portal-diary');
  const { timeZone } = useMe();
  const { query, waiting, sent } = useTasks();
  return (
    <PortalPage title={t('title')}>
      <Loaded query={query}>
        {() => (
          <>
            {waiting.length > 0 ? <WaitingTasks /> : <Notice tone="success">{t('nothingWaits')}</Notice>}
            {sent.length > 0 && (
              <Card title={t('recentlySent')}>
                {sent.map((task) => (
                  <p key={task.taskId} className="task-text">
                    <strong>{nameOf(task, i18n.language)}</strong>
                    <span className="quiet">
                      {inWords(i18n.language, wallTimeIn(timeZone, new Date(task.sentAt ?? 0)))}
                    </span>
                  </p>
                ))}
              </Card>
            )}
          </>
        )}
      </Loaded>
    </PortalPage>
  );
}
