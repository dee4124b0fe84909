import type { ColumnType, Generated, GeneratedAlways } from 'kysely';
import type { Abilities } from '#domain/access/abilities.ts';
import type { AgreementLink, Details, Theme } from '#domain/organisation/branding.ts';
import type { SiteFields } from '#domain/sites/site.ts';
import type { LmsRole, UserStatus } from '#domain/users/user.ts';
import type { Instant, Json } from '../database/tables.ts';

/** The columns that every table of records has. */
export interface RecordColumns {
  id: Generated<string>;
  orgId: Generated<string>;
  createdAt: Instant;
}

export interface VersionedColumns extends RecordColumns {
  version: Generated<number>;
}

declare module '../database/tables.ts' {
  interface Tables {
    organisations: VersionedColumns & {
      name: string;
      theme: Json<Theme>;
      details: Json<Details>;
      releaseToggles: string[];
      isDemo: Generated<boolean>;
      customUrl: Generated<string>;
      termsOfUseUrl: string | null;
      privacyPolicyUrl: string | null;
      agreementLink: Generated<AgreementLink>;
      otherAgreementUrl: string | null;
      publishedTooltipLanguages: Generated<string[]>;
    };
    sites: VersionedColumns &
      Omit<SiteFields, 'code' | 'isVirtual' | 'location'> & {
        code: string;
        isVirtual: Generated<boolean>;
        location: ColumnType<SiteFields['location'], string | null, string | null>;
        deletedAt: Instant | null;
      };
    roles: VersionedColumns & {
      name: string;
      abilities: Json<Abilities>;
      seesAllParticipants: Generated<boolean>;
      isDefault: Generated<boolean>;
    };
    accounts: {
      id: Generated<string>;
      email: string;
      passwordHash: string | null;
      entraTenantId: string | null;
      entraObjectId: string | null;
    };
    users: VersionedColumns & {
      accountId: string;
      email: string;
      firstName: string;
      lastName: string;
      roleId: string;
      homeSiteId: string | null;
      phone: string | null;
      lmsRole: LmsRole | null;
      isActive: Generated<boolean>;
      /** False until they accept their invitation. */
      hasJoined: Generated<boolean>;
      status: GeneratedAlways<UserStatus>;
    };
    studySiteStaff: RecordColumns & { userId: string; studyId: string; siteId: string; roleId: string | null };
  }
}
