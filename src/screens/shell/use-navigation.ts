import { IconArrowLeft, IconSettings } from '@tabler/icons-react';
import { useLocation } from 'wouter';
import { anyMember } from '#domain/access/permissions.ts';
import type { Area, MenuEntry } from '../area.ts';
import { useAccount } from '../session/use-account.ts';

const INTO_ADMIN: MenuEntry = { label: 'menu.admin', icon: IconSettings, paths: ['/admin'], permission: anyMember };
const OUT_OF_ADMIN: MenuEntry = { label: 'menu.backToPrm', icon: IconArrowLeft, paths: ['/'], permission: anyMember };

const covers = ({ paths }: MenuEntry, current: string): boolean =>
  paths.some((path) =>
    path.split('/').every((part, index) => part.startsWith(':') || part === current.split('/')[index]),
  );

interface Navigation {
  /** What the side navigation shows at this address. */
  entries: MenuEntry[];
  current: MenuEntry | undefined;
  /** All that the person may open, the admin area last. */
  screens: MenuEntry[];
  adminHome: MenuEntry | undefined;
  isInAdmin: boolean;
}

export function useNavigation(areas: readonly Area[]): Navigation {
  const { may } = useAccount();
  const [path] = useLocation();
  const main = areas.flatMap(({ menu }) => menu).filter(({ permission }) => may(permission));
  const admin = areas.flatMap(({ adminMenu = [] }) => adminMenu).filter(({ permission }) => may(permission));
  const isInAdmin = admin.length > 0 && covers(INTO_ADMIN, path);
  // Neither door shows when nothing is behind it.
  const entries = isInAdmin
    ? [...(main.length > 0 ? [OUT_OF_ADMIN] : []), ...admin]
    : [...main, ...(admin.length > 0 ? [INTO_ADMIN] : [])];
  const screens = [...main, ...admin];
  return { entries, current: screens.find((entry) => covers(entry, path)), screens, adminHome: admin[0], isInAdmin };
}
