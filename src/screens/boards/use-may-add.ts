import { inOrganisation, type Rule } from '#domain/access/permissions.ts';
import type { Fault } from '#domain/platform/faults.ts';
import { obstacleToRecruiting } from '#domain/studies/status.ts';
import { useAccount } from '../session/use-account.ts';
import type { StudySiteChoice } from './use-study-site.ts';

const MAY_ADD_PEOPLE = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');

/** Whether a new person can be put on the chosen board. An archived study's board says why not by itself. */
export function useMayAdd({ studies, place }: StudySiteChoice, rule: Rule): { mayAdd: boolean; obstacle?: Fault } {
  const { may } = useAccount();
  const study = studies.find(({ studyId }) => studyId === place?.studyId);
  const site = study?.siteDetailsList.find(({ siteUuid }) => siteUuid === place?.siteId);
  if (!study || !site || study.archived) return { mayAdd: false };
  const obstacle = obstacleToRecruiting(study, site.state);
  return { mayAdd: !obstacle && may(MAY_ADD_PEOPLE) && may(rule, place), obstacle };
}
