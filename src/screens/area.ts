import type { Icon } from '@tabler/icons-react';
import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';
import type { Rule } from '#domain/access/permissions.ts';

export interface ScreenRoute {
  /** Under `/crm`, matched exactly and in order. */
  path: string;
  permission: Rule;
  load: () => Promise<{ default: ComponentType }>;
}

export interface MenuEntry {
  label: ParseKeys<'shell'>;
  icon: Icon;
  /** After the label. It may be lazy. */
  badge?: ComponentType;
  /** The first is where the entry leads; it is active on any of them, and on the addresses under them. `:name` is any one part. */
  paths: readonly [string, ...string[]];
  permission: Rule;
}

/** What an area adds to the shell. The first screen loads every area's `routes.ts`, so it imports no contract or screen. */
export interface Area {
  routes: readonly ScreenRoute[];
  /** Open to anyone, with no session and no shell. A link from one to any other screen is a plain `href`. */
  publicRoutes?: readonly Omit<ScreenRoute, 'permission'>[];
  menu: readonly MenuEntry[];
  /** Shown instead of `menu` on the addresses under `/admin`. */
  adminMenu?: readonly MenuEntry[];
}
