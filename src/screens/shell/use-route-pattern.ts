import { matchRoute, useLocation, useRouter } from 'wouter';
import type { Area } from '../area.ts';

/** Which screen is open, without the record: `/participants/:participantMainId`. Undefined where no area has a screen. */
export function useRoutePattern(areas: readonly Area[]): string | undefined {
  const { parser } = useRouter();
  const [address] = useLocation();
  return areas
    .flatMap(({ routes }) => routes)
    .find(({ path }) => matchRoute(parser, path, address)[0])
    ?.path.replaceAll('?', '');
}
