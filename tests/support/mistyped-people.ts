import { Random } from '#server/demo/random.ts';

const SYLLABLES =
  'an bel cor da el fen gar hol is jo kin lor mac nor ol per quin ros sen tor ul van wil yar zel ley ton ri'.split(' ');
const NICKNAMES: Record<string, string> = { robert: 'bob', margaret: 'peggy', william: 'bill', elizabeth: 'liz' };

/** A register, and arrivals of whom half are mistyped copies, a tenth live with someone, and the rest are strangers. */
export function mistypedPeople(seed: number, size: number, arrivals: number) {
  const random = new Random(seed);
  const name = () => Array.from({ length: random.between(2, 3) }, () => random.pick(SYLLABLES)).join('');
  // A few values are common and most are rare, as real names are.
  const skewed = (values: string[]) => () => values[Math.floor(values.length * random.next() ** 2.5)]!;
  const given = skewed([...Object.keys(NICKNAMES), ...Array.from({ length: 800 }, name)]);
  const surname = skewed(Array.from({ length: 6000 }, name));
  const postalCode = skewed(Array.from({ length: 2000 }, () => String(random.between(10_000, 99_999))));
  const dob = () =>
    new Date(Date.UTC(random.between(1935, 2005), 0, random.between(1, 365))).toISOString().slice(0, 10);
  const person = () => ({ firstName: given(), lastName: surname(), dob: dob(), postalCode: postalCode() });

  const slip = (text: string, keys: string, from = 0) => {
    const at = random.between(from, text.length - 2);
    const key = random.pick(keys.split(''));
    const [head, here, next, tail] = [text.slice(0, at), text[at]!, text[at + 1]!, text.slice(at + 2)];
    return (
      head +
      random.pick([key + next, next + here, here + key, ...(/\d/.test(key) ? [] : [next, key + here + next])]) +
      tail
    );
  };
  const [LETTERS, DIGITS] = ['abcdefghijklmnopqrstuvwxyz', '0123456789'];
  type Person = ReturnType<typeof person>;
  const FAULTS: [number, (one: Person) => Partial<Person>][] = [
    [0.2, (one) => ({ firstName: NICKNAMES[one.firstName] ?? slip(one.firstName, LETTERS) })],
    [0.2, (one) => ({ lastName: slip(one.lastName, LETTERS) })],
    [0.04, (one) => ({ lastName: slip(one.lastName, LETTERS) })],
    [0.06, () => ({ lastName: surname() })],
    [0.03, () => ({ firstName: given() })],
    [0.04, (one) => ({ firstName: one.lastName, lastName: one.firstName })],
    [0.06, (one) => ({ dob: slip(one.dob.replaceAll('-', ''), DIGITS, 2).replace(/(....)(..)/, '$1-$2-') })],
    [0.03, (one) => ({ dob: one.dob.replace(/-(..)-(..)/, '-$2-$1') })],
    [0.02, () => ({ dob: dob() })],
    [0.03, () => ({ dob: '' })],
    [0.1, (one) => ({ postalCode: slip(one.postalCode, DIGITS) })],
    [0.1, () => ({ postalCode: postalCode() })],
  ];

  const register = Array.from({ length: size }, person);
  const arrive = (): { person: Person; sameAs?: number } => {
    const sameAs = random.between(0, size - 1);
    const kind = random.next();
    if (kind > 0.6) return { person: person() };
    const copy = { ...register[sameAs]! };
    if (kind > 0.5) return { person: { ...copy, firstName: given(), dob: dob() } };
    for (const [rate, fault] of FAULTS) if (random.chance(rate)) Object.assign(copy, fault(copy));
    return { person: copy, sameAs };
  };
  return { register, arrivals: Array.from({ length: arrivals }, arrive) };
}
