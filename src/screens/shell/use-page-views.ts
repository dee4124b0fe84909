import { useEffect } from 'react';
import { countPageView } from '#services/analytics.ts';
import type { Area } from '../area.ts';
import { useDeployment } from '../session/use-deployment.ts';
import { useRoutePattern } from './use-route-pattern.ts';

export function usePageViews(areas: readonly Area[]): void {
  const { analytics } = useDeployment();
  const pattern = useRoutePattern(areas);
  useEffect(() => {
    if (analytics && pattern) countPageView(analytics, pattern);
  }, [analytics, pattern]);
}
