import type { ReactNode } from 'react';
import { Link } from 'wouter';
import classes from './link-tabs.module.css';

interface LinkTabsProps {
  label: string;
  tabs: readonly { href: string; label: string; isCurrent: boolean }[];
}

const reveal = (tab: HTMLElement | null): void => tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

/** Tabs that are addresses. They are links, so a form with unsaved typing asks before one is followed. */
export function LinkTabs({ label, tabs }: LinkTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={classes.tabs}>
      {tabs.map(({ href, label: name, isCurrent }) => (
        <Link
          key={href}
          href={href}
          className={classes.tab}
          aria-current={isCurrent ? 'page' : undefined}
          ref={isCurrent ? reveal : undefined}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
