import { spawnSync } from 'node:child_process';
import { compareAll, type Check, type DataSet } from './check.ts';
import { withDemoServer, type Api } from './demo-server.ts';

const QUERIES = ['format=odm', 'format=odm&identifiers=true', 'format=odm&history=true'];

function schemaFaults(schema: string, xml: string): string {
  const { status, stderr, error } = spawnSync('xmllint', ['--nonet', '--noout', '--schema', schema, '-'], {
    input: xml,
    encoding: 'utf8',
  });
  return status === 0 ? '' : (error?.message ?? stderr.slice(-600));
}

/** The schema does not check that a reference has its definition. */
function undefinedOids(xml: string): string[] {
  const defined = new Set([...xml.matchAll(/ OID="([^"]*)"/g)].map(([, oid]) => oid));
  return [...new Set([...xml.matchAll(/ (?!File)\w+OID="([^"]*)"/g)].map(([, oid = '']) => oid))].filter(
    (oid) => !defined.has(oid),
  );
}

async function checkExports(api: Api, schema: string): Promise<Check[]> {
  const { content: studies } = await api<{ content: { studyId: string }[] }>('/studies');
  const files: { label: string; xml: string }[] = [];
  for (const [index, { studyId }] of studies.entries())
    for (const query of QUERIES)
      files.push({ label: `study ${index + 1}, ${query}`, xml: await api(`/study/${studyId}/export?${query}`) });
  return [
    compareAll(
      'the demo’s exports are valid ODM',
      files.map(({ label, xml }) => ({ label, actual: schemaFaults(schema, xml), expected: '' })),
    ),
    compareAll(
      'their references are defined',
      files.map(({ label, xml }) => ({ label, actual: undefinedOids(xml), expected: [] })),
    ),
    compareAll(
      'they hold values, audit records and signatures',
      ['<ItemData ', '<AuditRecord>', '<Signature>'].map((label) => ({
        label,
        actual: files.some(({ xml }) => xml.includes(label)),
        expected: true,
      })),
    ),
  ];
}

export const odmExport: DataSet = {
  path: 'odm/xsd/ODM1-3-2.xsd',
  check: (schema) => withDemoServer((api) => checkExports(api, schema), 'admin@demo.test'),
};
