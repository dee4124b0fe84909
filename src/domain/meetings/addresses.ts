export const meetingAddress = ({ studyId, encounterId }: { studyId: string; encounterId: string }): string =>
  `/meeting?studyId=${studyId}&roomId=${encounterId}`;
