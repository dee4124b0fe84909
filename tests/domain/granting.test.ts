import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds, LEVELS, PAGE_KEYS, uniteAbilities } from '#domain/access/abilities.ts';
import { ADMINISTRATOR_ABILITIES, grantableBy, needsOf } from '#domain/access/granting.ts';

const powers = fc
  .record({
    ticks: fc.dictionary(fc.constantFrom(...PAGE_KEYS), fc.subarray([...LEVELS])),
    administers: fc.boolean(),
    seesAllParticipants: fc.boolean(),
  })
  .map(({ ticks, administers, seesAllParticipants }) => ({
    administers,
    seesAllParticipants,
    abilities: uniteAbilities([{ ...ticks, ADMIN_MENU: ['VIEW'] }, administers ? ADMINISTRATOR_ABILITIES : {}]),
  }));

test('what someone may give beyond their own is held by no administrator, and only an administrator has any', () => {
  fc.assert(
    fc.property(powers, fc.array(powers, { maxLength: 3 }), (own, others) => {
      const administrators = [own, ...others].filter(({ administers }) => administers);
      const most = grantableBy(own, administrators);
      const beyond = needsOf(most.abilities).filter((need) => !holds(own.abilities, need));
      expect(needsOf(own.abilities).filter((need) => !holds(most.abilities, need))).toEqual([]);
      expect(
        beyond.filter((need) => !own.administers || administrators.some(({ abilities }) => holds(abilities, need))),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
