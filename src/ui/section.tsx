import { Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import classes from './section.module.css';

/** A titled group of fields or facts, in as many columns as fit. A child with `data-wide` takes a whole row. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={classes.section}>
      <Title order={2} id={titleId} className={classes.title}>
        {title}
      </Title>
      <div className={classes.grid}>{children}</div>
    </section>
  );
}
