import { addParticipantToStudy } from '#contract/boards.ts';
import { deleteParticipants, updateParticipant } from '#contract/participants.ts';
import { useAccount } from '../session/use-account.ts';

export interface ParticipantRights {
  mayEdit: boolean;
  mayDelete: boolean;
  mayAssign: boolean;
}

export function useParticipantRights(): ParticipantRights {
  const { may } = useAccount();
  return {
    mayEdit: may(updateParticipant.permission),
    mayDelete: may(deleteParticipants.permission),
    mayAssign: may(addParticipantToStudy.permission),
  };
}
