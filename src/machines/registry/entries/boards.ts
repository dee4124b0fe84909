import type { EnrolmentEvent, EnrolmentFacts, EnrolmentState } from '#domain/boards/enrolment.ts';
import { enrolmentLifecycle } from '../../lifecycles/enrolment.ts';
import { cardMoveMachine, type Move } from '../../workflows/boards/card-move.ts';
import { cardUpdateMachine } from '../../workflows/boards/card-update.ts';
import { conductMoveMachine } from '../../workflows/boards/conduct-move.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

const COMPLETE: EnrolmentFacts = { incomplete: false, deceased: false, screeningFailure: false, previousState: null };

function moving(state: EnrolmentState, event: EnrolmentEvent, differences: Partial<Move> = {}): { move: Move } {
  const card = { cardId: 'card', participantId: 'participant', studyId: 'study', siteId: 'site', version: 1 };
  return { move: { ...card, state, event, facts: COMPLETE, isAllowed: true, ...differences } };
}

export const enrolment = register(enrolmentLifecycle, {
  kind: 'lifecycle',
  starts: { 'a complete record': COMPLETE, 'an incomplete record': { incomplete: true } },
});

export const cardMove = register(cardMoveMachine, {
  kind: 'workflow',
  starts: { 'a card is in Lead': undefined },
  events: {
    move: {
      'to Contacted': moving('lead', 'contact'),
      'to Enrolled': moving('lead', 'enrol'),
      'to Not enrolled': moving('lead', 'markNotEnrolled'),
      'to Enrolled, with an incomplete record': moving('lead', 'enrol', { facts: { ...COMPLETE, incomplete: true } }),
      'to Contacted, without the permission': moving('lead', 'contact', { isAllowed: false }),
    },
    giveReason: { Declined: { explanation: { reason: 'declined', note: '' } } },
  },
  calls: {
    saveMove: { succeeds: succeeds(), 'loses to a colleague': fails(409, 'CardChanged'), 'gets no answer': NO_ANSWER },
  },
});

export const conductMove = register(conductMoveMachine, {
  kind: 'workflow',
  starts: { 'a card is in Enrolled': undefined },
  events: {
    move: {
      'to Baseline': { move: { isAllowed: true } },
      'to Withdrawn': { move: { isAllowed: true, event: 'withdraw' } },
      'to Week 4, before Baseline is complete': {
        move: { isAllowed: true, obstacle: { code: 'VisitNotComplete', params: { visit: 'Baseline' } } },
      },
      'to Baseline, without the permission': { move: { isAllowed: false } },
    },
    giveDetails: { 'Moved away': { details: { reason: 'Moved away', note: '', endedOn: '' } } },
  },
  calls: {
    saveMove: { succeeds: succeeds(), 'loses to a colleague': fails(409, 'CardChanged'), 'gets no answer': NO_ANSWER },
  },
});

export const cardUpdate = register(cardUpdateMachine, {
  kind: 'workflow',
  starts: { "a card's panel is open": undefined },
  events: { change: { 'the status': { changes: { status: 'approachable' } } } },
  calls: { saveChanges: { succeeds: succeeds(), 'gets no answer': NO_ANSWER } },
});
