import { needsStudy, REPORT_TYPES } from '#domain/reports/report.ts';
import type { Deployment } from './deployment.ts';
import type { Answer, Scenario } from './measure.ts';

const ROUNDS = 10;

function firstCount({ tables, total }: Answer): number | undefined {
  const counts = tables?.[0]?.rows.map((row) => row.counts[0] ?? 0);
  if (!counts) return total;
  return tables?.[0]?.name === 'funnel' ? counts[0] : counts.reduce((sum, count) => sum + count, 0);
}

export function reportScenarios(deployment: Deployment, baseline: string): Scenario[] {
  const { api, token, studyId } = deployment;
  return REPORT_TYPES.map((report) => {
    const query = needsStudy(report) ? `?studyId=${studyId}` : '';
    return {
      name: `Report: ${report}`,
      rounds: ROUNDS,
      requests: () => [
        { url: `${api}/report/${report}${query}`, headers: { authorization: `Bearer ${token}` } },
        { url: `${baseline}/report/${report}${query}` },
      ],
      agreeOn: firstCount,
    };
  });
}
