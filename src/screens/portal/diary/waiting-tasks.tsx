import { IconClipboardText, IconNotebook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Task } from '../parts.tsx';
import { nameOf, periodOf } from './task-words.ts';
import { useTasks } from './use-tasks.ts';

export default function WaitingTasks(): ReactNode {
  const { t, i18n } = useTranslation('portal-diary');
  return useTasks().waiting.map((task) => (
    <Task
      key={task.taskId}
      href={`/forms/${task.taskId}`}
      icon={task.frequency ? IconNotebook : IconClipboardText}
      title={nameOf(task, i18n.language)}
      detail={[periodOf(task, t, i18n.language), task.isBegun && t('begun')].filter(Boolean).join(' · ')}
      isDue
    />
  ));
}
