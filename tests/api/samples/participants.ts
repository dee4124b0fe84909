import { fileForm } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  values: {
    addParticipant: () => ({ dob: '1990-01-01' }),
    updateParticipant: () => ({ city: 'Changed' }),
    deleteParticipants: ({ participantId }) => ({ '[]': participantId }),
    matchParticipant: () => ({ firstName: 'Quorra', email: 'hidden.qz@example.org' }),
    updateCard: () => ({ screeningFailure: true }),
    moveCard: () => ({ event: 'contact' }),
    markAsNotEnrolled: () => ({ reason: 'declined' }),
  },
  uploads: { importParticipants: () => fileForm('firstName,lastName,dob\nWilhelmina,Vanterpool,1961-02-03\n') },
  publicCalls: ['getDeployment', 'getHealth', 'getReadiness', 'searchConditions'],
} satisfies Samples;
