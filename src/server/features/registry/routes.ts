import * as contract from '#contract/registry.ts';
import { normaliseNctId } from '#domain/registry/nct-id.ts';
import { readRegistryRecord } from '#domain/registry/read-record.ts';
import { lookUpStudy } from '#server/adapters/registry/look-up.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { afterCommit, route, type Route } from '#server/platform/http/route.ts';

export const registryRoutes: Route[] = [
  route(contract.lookUpRegistry, ({ server }, { params }) => {
    const nctId = normaliseNctId(params.nctNumber);
    if (!nctId) throw new Problem(400, 'RegistryIdMalformed');
    return afterCommit(() => lookUpStudy(server.settings, nctId));
  }),

  route(contract.readRegistryFile, (_, { file }) => {
    if (file.bytes.length === 0) throw new Problem(400, 'UploadEmpty');
    const { value, fault } = readRegistryRecord(file.bytes);
    if (fault) throw new Problem(400, fault.code, fault.params);
    return value;
  }),
];
