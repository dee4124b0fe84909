import { Group, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './page.module.css';

interface PageProps {
  title: ReactNode;
  /** Beside the title: the study and site, or a count. */
  context?: ReactNode;
  /** At most one of them is the main button. */
  actions?: ReactNode;
  /** Above the title, such as a link back. */
  lead?: ReactNode;
  /** The content fills the window's height and scrolls by itself, as a board does. */
  fill?: boolean;
  children: ReactNode;
}

/** The one frame of every screen. */
export function Page({ title, context, actions, lead, fill = false, children }: PageProps): ReactNode {
  return (
    <div className={classes.page} data-fill={fill || undefined}>
      <header>
        {lead}
        <Group justify="space-between" gap="sm">
          <Group gap="sm" miw={0}>
            <Title order={1} className={classes.title}>
              {title}
            </Title>
            {context}
          </Group>
          {actions && (
            <Group gap="xs" className={classes.actions}>
              {actions}
            </Group>
          )}
        </Group>
      </header>
      {children}
    </div>
  );
}
