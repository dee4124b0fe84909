import type { Generated, GeneratedAlways } from 'kysely';
import type { ContactMethod, EncounterState } from '#domain/visits/encounter.ts';
import type { ParticipationState } from '#domain/visits/participation.ts';
import type { FormTiming, VisitFields } from '#domain/visits/visit.ts';
import type { Window } from '#domain/visits/windows.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

type OfStudy = VersionedColumns & { studyId: string };
type OfCard = OfStudy & { cardId: string; participantId: string; siteId: string };
interface Deletable {
  deletedAt: Instant | null;
}
interface Updated {
  updatedBy: Generated<string | null>;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    visits: OfStudy & Deletable & Updated & VisitFields & { position: number };
    visitForms: OfStudy & Deletable & FormTiming & { visitId: string; formId: string; position: number };
    studyGroups: OfStudy & Deletable & { name: string };
    groupMembers: OfCard & Deletable & { groupId: string };
    participations: OfCard &
      Updated & {
        state: ParticipationState;
        enrolledOn: string;
        baselineDate: string | null;
        columnId: string | null;
        statusId: string | null;
        movedAt: Date | null;
        endedOn: string | null;
        endReason: string | null;
        randomisedOn: string | null;
        randomisationNumber: string | null;
        randomisationGroupId: string | null;
      };
    encounters: OfCard &
      Updated &
      Window & {
        visitId: string | null;
        title: string | null;
        state: EncounterState;
        bookedDate: string | null;
        startsAt: Instant | null;
        endsAt: Instant | null;
        staffId: string | null;
        contactMethod: ContactMethod | null;
        note: string | null;
        actualDate: string | null;
        dueDate: GeneratedAlways<string | null>;
        isStopped: Generated<boolean>;
      };
    protocolDeviations: OfCard & {
      encounterId: string;
      kind: 'booked' | 'completed';
      visitDate: string;
      earliestDate: string;
      latestDate: string;
      reason: string;
      createdBy: Generated<string | null>;
      withdrawnAt: Instant | null;
    };
  }
}
