import type { Path, PathStep } from '../../scripts/paths/generate.ts';
import { labelOf } from '../../scripts/paths/steps.ts';
import { test as base, expect } from '../support/browser.ts';
import { workflowPaths, workflows } from '../support/generated-paths.ts';
import type { Driver, Stage } from './drivers/driver.ts';
import { drivers, exemptions } from './drivers/index.ts';
import { createTenantForKeptSession, openAsRecruiter } from './drivers/kept-session.ts';
import { missingParts } from './drivers/missing-parts.ts';

const IN_QUICK_RUN = ['session-1', 'addParticipant-1', 'cardMove-1'];

const test = base.extend<{ stage: Omit<Stage, 'ahead'> }>({
  tenant: async ({}, use) => use(await createTenantForKeptSession()),
  stage: ({ page, tenant }, use) => use({ page, tenant, open: (address) => openAsRecruiter(page, tenant, address) }),
});
test.use({ actionTimeout: 15_000 });

function required<Part>(part: Part | undefined, what: string): Part {
  if (!part) throw new Error(`The driver lacks ${what}.`);
  return part;
}

function actFor(driver: Driver, step: PathStep) {
  const { kind, name, sample } = step;
  if (kind === 'call') return required(driver.calls[name]?.[sample], `the outcome "${labelOf(step)}"`);
  if (kind === 'delay') return required(driver.delays?.[name], `the delay ${name}`);
  if (step.isRefused) return required(driver.refusals?.[name], `a check that ${name} is not offered`);
  return required(driver.events[name], `the event ${name}`);
}

async function replayInBrowser({ machine, start, initialState, steps }: Path, stage: Omit<Stage, 'ahead'>) {
  const ahead = [...steps];
  const driver = required(drivers[machine], `everything: ${machine} has none`)({ ...stage, ahead: () => ahead });
  const expectState = (state: string, step?: PathStep) => required(driver.states[state], `the state ${state}`)(step);

  await test.step(`${start} → ${initialState}`, async () => {
    await required(driver.starts[start], `the start "${start}"`)();
    await expectState(initialState);
  });
  for (const [index, step] of steps.entries()) {
    ahead.shift();
    const title = `${index + 1}. ${labelOf(step)}`;
    const obstacle = driver.notInBrowser?.[labelOf(step)];
    if (obstacle) {
      test.info().annotations.push({ type: 'not-in-browser', description: `Step ${title}. ${obstacle}` });
      await test.step(`${title} is not offered`, () => actFor(driver, { ...step, isRefused: true })(step));
      return;
    }
    await test.step(`${title} ${step.isRefused ? 'is refused in' : '→'} ${step.state}`, async () => {
      await actFor(driver, step)(step);
      await expectState(step.state, step);
    });
  }
  if (driver.afterwards) await test.step('afterwards', () => driver.afterwards!(steps.at(-1)?.state ?? initialState));
}

test('every workflow has a whole driver, or a stated exemption', ({ stage }) => {
  expect([...Object.keys(drivers), ...Object.keys(exemptions)].sort()).toEqual(workflows.map(({ id }) => id).sort());
  for (const entry of workflows.filter(({ id }) => id in drivers))
    expect(missingParts(entry, drivers[entry.id]!({ ...stage, ahead: () => [] })), entry.id).toEqual([]);
});

for (const path of await workflowPaths()) {
  if (path.machine in exemptions) continue;
  const tag = IN_QUICK_RUN.includes(path.name) ? [] : ['@full'];
  const ending = path.steps.at(-1)?.state ?? path.initialState;
  test(`${path.name} ${path.start}, and it ends in ${ending}`, { tag }, ({ stage }) => replayInBrowser(path, stage));
}
