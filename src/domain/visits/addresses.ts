export const printedScheduleAddress = ({
  studyId,
  participantId,
}: {
  studyId: string;
  participantId: string;
}): string => `/study/${studyId}/participant/${participantId}/schedule`;
