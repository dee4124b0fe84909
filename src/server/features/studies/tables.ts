import type { ColumnType, Generated } from 'kysely';
import type { ClosureReason, SiteState, StudyStatus } from '#domain/studies/status.ts';
import type { Contact, StudyFields } from '#domain/studies/study.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Json } from '#server/platform/database/tables.ts';

type WithDefaults<Columns> = { [Name in keyof Columns]: Generated<Columns[Name]> };
type OptionalInstant = ColumnType<string | null, never, Date>;

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    studies: VersionedColumns &
      WithDefaults<Omit<StudyFields, 'medicalCondition'>> & {
        medicalCondition: Json<StudyFields['medicalCondition']>;
        status: StudyStatus;
        archived: Generated<boolean>;
        dctStudyEnabled: Generated<boolean>;
        requiresConsent: Generated<boolean>;
        updatedAt: OptionalInstant;
        deletedAt: OptionalInstant;
      };
    studySites: VersionedColumns &
      Contact & {
        studyId: string;
        siteId: string;
        state: Generated<SiteState>;
        closureReason: ClosureReason | null;
        closureNote: string | null;
      };
  }
}
