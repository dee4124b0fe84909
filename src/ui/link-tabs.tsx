import type { ReactNode } from 'react';
import { Link } from 'wouter';
import classes from './link-tabs.module.css';

interface LinkTabsProps {
  label: string;
  tabs: readonly { href: string; label: string; isCurrent: boolean }[];
}

/** Tabs that are addresses. They are links, so a form with unsaved typing asks before one is followed. */
export function LinkTabs({ label, tabs }: LinkTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={classes.tabs}>
      {tabs.map(({ href, label: name, isCurrent }) => (
        <Link key={href} href={href} className={classes.tab} aria-current={isCurrent ? 'page' : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
