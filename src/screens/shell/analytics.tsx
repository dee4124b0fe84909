import type { Area } from '../area.ts';
import { usePageViews } from './use-page-views.ts';

export default function Analytics({ areas }: { areas: readonly Area[] }): null {
  usePageViews(areas);
  return null;
}
