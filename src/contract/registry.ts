import { inAdmin } from '#domain/access/permissions.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { registryRecordSchema } from '#domain/registry/record.ts';
import { defineEndpoint } from './endpoint.ts';

export const MAX_RECORD_MEGABYTES = 10;

const editsStudies = inAdmin('ADMIN_STUDY:CONTRIBUTE', 'ADMIN_STUDY:OWN');

export const lookUpRegistry = defineEndpoint({
  name: 'lookUpRegistry',
  summary: "Read a study's record from ClinicalTrials.gov by its NCT id. Nothing is stored",
  method: 'GET',
  path: '/org/:orgId/registry/studies/:nctNumber',
  permission: editsStudies,
  output: registryRecordSchema,
});

export const readRegistryFile = defineEndpoint({
  name: 'readRegistryFile',
  summary: 'Read one record that was downloaded from ClinicalTrials.gov as JSON. Nothing is stored',
  method: 'POST',
  path: '/org/:orgId/registry/studies',
  permission: editsStudies,
  upload: { maxBytes: MAX_RECORD_MEGABYTES * MEGABYTE },
  output: registryRecordSchema,
});
