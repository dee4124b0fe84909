import type { Tenant } from './tenant.ts';

/** Stores a signed agreement, without the upload that staff would make. */
export const storeAgreement = (tenant: Tenant, participantId: string, type: string) =>
  tenant.sql(
    `with form as (insert into files (id, name, content_type, size, sha256, participant_id)
       values (gen_random_uuid(), 'form.pdf', 'application/pdf', 1, '', $1) returning id)
     insert into contact_agreements (participant_id, type, source, file_id) select $1, $2, 'UPLOAD', id from form`,
    participantId,
    type,
  );
