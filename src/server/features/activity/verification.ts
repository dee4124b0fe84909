import { sql as raw } from 'kysely';
import { getAuditVerification, verifyAuditHistory, type Trail } from '#contract/audit-history.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { verifyChain } from '#server/platform/audit/verify.ts';
import { afterCommit, route, type Route } from '#server/platform/http/route.ts';

const KEPT_FAULTS = 20;

async function readTrail({ sql }: Scope): Promise<Trail> {
  const last = await raw<NonNullable<Trail['lastVerification']>>`
    select v.created_at as verified_at, u.first_name || ' ' || u.last_name as verified_by, verified_count, fault_count, faults
    from audit_verifications v join users u on u.id = v.created_by order by v.created_at desc limit 1`.execute(sql);
  const sealed = await raw<{ position: number }>`
    select seal_position as position from audit_events where seal is not null and seal_position is not null
    order by seal_position desc limit 1`.execute(sql);
  return { lastVerification: last.rows[0] ?? null, sealedCount: sealed.rows[0]?.position ?? 0 };
}

export const auditVerificationRoutes: Route[] = [
  route(getAuditVerification, readTrail),

  route(verifyAuditHistory, ({ readLater, server, member }) =>
    afterCommit(async () => {
      const { sealed, faults } = await verifyChain(readLater, server.secrets, member.orgId);
      return readLater(async (scope) => {
        await raw`insert into audit_verifications (verified_count, fault_count, faults)
          values (${sealed}, ${faults.length}, ${JSON.stringify(faults.slice(0, KEPT_FAULTS))})`.execute(scope.sql);
        return readTrail(scope);
      });
    }),
  ),
];
