import { setTimeout as pause } from 'node:timers/promises';
import { holds, type Abilities } from '#domain/access/abilities.ts';
import { Random } from '#server/demo/random.ts';
import { leadsOn } from './cards.ts';
import { headersOf, placesOf, signIn, type Deployment, type Undo } from './deployment.ts';
import { STAFF } from './fill.ts';
import { dataOf, summarise } from './measure.ts';
import { sampleMemory } from './sample-memory.ts';
import { listen, tasksOf, type StaffMember } from './staff-member.ts';

const THINK_MS = [1000, 3000] as const;
const CARDS_EACH = 3;
const MEMORY_LIMIT = { postgres: 300, embedded: 700 };
/** The last quarter's memory over the second's. The first is the warm-up. */
const FLAT = 1.1;
const SAMPLE_MS = 500;

async function signInStaff(deployment: Deployment): Promise<StaffMember[]> {
  const random = new Random(5);
  const staff: StaffMember[] = [];
  for (let number = 1; number <= STAFF; number += 1) {
    const account = await signIn(deployment, `staff${number}@bench.test`);
    const url = `${account.api}/user/${account.userId}/abilities`;
    const abilities = await dataOf<Abilities>({ url, headers: headersOf(account) });
    const { studyId, siteId } = random.pick(await placesOf(account));
    const place = { studyId, siteId };
    const colleagues = staff.filter((other) => other.place.studyId === studyId && other.place.siteId === siteId);
    const mayWrite = holds(abilities, 'SCREENING:CONTRIBUTE');
    staff.push({
      ...account,
      place,
      cards: mayWrite ? await leadsOn(account, place, CARDS_EACH, colleagues.length) : [],
    });
  }
  return staff;
}

/** Prints what a newly started server's answers and memory do while all the staff work. An error fails the run. */
export async function workAtOnce(deployment: Deployment, seconds: number, undo: Undo): Promise<void> {
  const errors: string[] = [];
  const times = new Map<string, number[]>();
  let messages = 0;
  const workers: ((until: number) => Promise<void>)[] = [];
  for (const [index, member] of (await signInStaff(deployment)).entries()) {
    const random = new Random(Math.imul(index + 1, 1_000_003));
    undo.push(await listen(member, { onMessage: () => (messages += 1), onError: (cause) => errors.push(cause) }));
    const tasks = await tasksOf(member, random);
    const deck = tasks.flatMap((task) => Array.from({ length: task.weight }, () => task));
    for (const { name } of tasks) times.set(name, []);
    workers.push(async (until) => {
      await pause(random.between(0, THINK_MS[1]));
      for (; performance.now() < until; await pause(random.between(...THINK_MS))) {
        const { name, perform } = random.pick(deck);
        const started = performance.now();
        await perform().catch((error: unknown) => errors.push(`${name}: ${String(error)}`));
        times.get(name)?.push(performance.now() - started);
      }
    });
  }
  const until = performance.now() + seconds * 1000;
  const everyone = (): Promise<unknown> => Promise.all(workers.map((work) => work(until)));
  const { peak, samples } = await sampleMemory(deployment.server.pid, everyone, SAMPLE_MS);
  errors.push(...(deployment.server.log().match(/^\{"level":[56]0.*/gm) ?? []));

  console.log('| Task | Requests | Median ms | 95th percentile ms |\n| --- | --: | --: | --: |');
  for (const [name, own] of [...times, ['All', [...times.values()].flat()] as const]) {
    const { median, p95 } = summarise(own);
    console.log(`| ${name} | ${own.length} | ${median.toFixed(0)} | ${p95.toFixed(0)} |`);
  }
  const quarters = [0, 1, 2, 3].map(
    (quarter) => summarise(samples.slice((samples.length * quarter) / 4, (samples.length * (quarter + 1)) / 4)).median,
  );
  const drift = (quarters[3] ?? NaN) / (quarters[1] ?? NaN);
  const limit = MEMORY_LIMIT[deployment.databaseUrl ? 'postgres' : 'embedded'];
  const verdict = errors.length === 0 && drift <= FLAT && peak < limit ? 'met' : 'missed';
  const byQuarter = quarters.map((megabytes) => megabytes.toFixed(0)).join(', ');
  console.log(`
| Errors | Live messages | Median MB in each quarter | Last over second | Peak MB | Limit MB | Target |
| --: | --: | --- | --: | --: | --: | --- |
| ${[errors.length, messages, byQuarter, drift.toFixed(2), peak.toFixed(0), limit, verdict].join(' | ')} |`);
  if (errors.length > 0) throw new Error(`The first errors:\n${errors.slice(0, 5).join('\n')}`);
}
