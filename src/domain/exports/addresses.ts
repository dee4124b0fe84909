export const casebookAddress = (studyId: string, participantId: string): string =>
  `/casebook/${studyId}/${participantId}`;
