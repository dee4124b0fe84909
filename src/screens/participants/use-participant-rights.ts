import { addParticipantToStudy } from '#contract/boards.ts';
import { deleteParticipants, updateParticipant } from '#contract/participants.ts';
import { MAY_MERGE } from '#domain/duplicates/merge.ts';
import { useAccount } from '../session/use-account.ts';

export interface ParticipantRights {
  mayEdit: boolean;
  mayDelete: boolean;
  mayAssign: boolean;
  mayMerge: boolean;
}

export function useParticipantRights(): ParticipantRights {
  const { may } = useAccount();
  return {
    mayEdit: may(updateParticipant.permission),
    mayDelete: may(deleteParticipants.permission),
    mayMerge: may(MAY_MERGE),
    mayAssign: may(addParticipantToStudy.permission),
  };
}
