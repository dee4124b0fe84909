import { parseArgs } from 'node:util';
import { fillDisk, killEmbedded } from './faults/embedded.ts';
import type { Outcome, Scenario } from './faults/scenario.ts';
import { twoNodes } from './faults/two-nodes.ts';

const SCENARIOS: Record<string, Scenario> = { nodes: twoNodes, kills: killEmbedded, space: fillDisk };

/** A fault that no request met proves nothing, and a 500 is a fault that was not understood. */
function objectionsTo({ lost, doubled, isAuditIntact, client: { failures } }: Outcome): string[] {
  return [
    ...lost.map((write) => `Lost: ${write}`),
    ...doubled.map((write) => `Doubled: ${write}`),
    ...(isAuditIntact ? [] : ['The audit trail does not verify.']),
    ...(failures.size > 0 ? [] : ['No request met a fault.']),
    ...(failures.has('SystemError') ? ['A request was answered with 500.'] : []),
  ];
}

const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
const chosen = only?.split(',') ?? Object.keys(SCENARIOS);
let hasFailed = false;
for (const name of chosen) {
  const undo: (() => unknown)[] = [];
  const began = Date.now();
  try {
    const scenario = SCENARIOS[name];
    if (!scenario) throw new Error(`--only takes ${Object.keys(SCENARIOS).join(', ')}.`);
    console.log(`\n${name}`);
    const outcome = await scenario(undo);
    const { client, lost, doubled, audit, remarks = [] } = outcome;
    const objections = objectionsTo(outcome);
    hasFailed ||= objections.length > 0;
    const lines = [
      `${client.acknowledgedWrites} writes acknowledged: ${lost.length} lost, ${doubled.length} doubled.`,
      `Tries that failed: ${[...client.failures].map(([cause, count]) => `${cause} ${count}`).join(', ')}.`,
      ...remarks,
      audit,
      ...objections,
      `${objections.length > 0 ? 'FAILED' : 'Passed'} in ${Math.round((Date.now() - began) / 1000)} s.`,
    ];
    console.log(lines.map((line) => `  ${line}`).join('\n'));
  } catch (error) {
    hasFailed = true;
    console.error(error);
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
// After a failure, the load may still be repeating its calls.
process.exit(hasFailed ? 1 : 0);
