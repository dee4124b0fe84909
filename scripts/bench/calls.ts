import type { Participant } from '#domain/participants/participant.ts';
import { Random } from '#server/demo/random.ts';
import { boardOf, leadsOn, nextMove } from './cards.ts';
import { headersOf, placesOf, signIn, type Account, type Deployment } from './deployment.ts';
import type { Request, Scenario } from './measure.ts';
import { inventResident } from './people.ts';

export const PAGE_SIZE = 15;
const MOVED_CARDS = 20;

/** An everyday call. It is timed beside its baseline, and beside itself on a tenth of the data. */
export interface Call extends Pick<Scenario, 'name' | 'rounds' | 'agreeOn'> {
  /** The product's request, and the path of the baseline's. */
  next: (round: number, side?: 'baseline') => [Request, string];
  /** What it wrote cannot be written again, so `next` is asked for the baseline's side too. */
  writes?: true;
}

export const matchBody = ({ firstName, lastName, email, primaryMobile, dob, postalCode }: Participant): object => ({
  firstName,
  lastName,
  email,
  primaryMobile,
  dob,
  postalCode,
});

/** One search in three is for a surname alone. */
export const searchBody = ({ firstName, lastName }: Participant, round: number): object => ({
  search: round % 3 ? `${firstName} ${lastName}` : lastName,
  size: PAGE_SIZE,
});

export async function everydayCalls(deployment: Deployment, seed: number): Promise<Call[]> {
  const { api, sample } = deployment;
  const random = new Random(seed);
  const ask = (path: string, body?: object, account: Account = deployment): Request => ({
    url: api + path,
    headers: headersOf(account),
    body: body && JSON.stringify(body),
  });
  const recruiter = await signIn(deployment, 'recruiter@demo.test');
  const place = random.pick(await placesOf(deployment));
  const cards = await leadsOn(deployment, place, MOVED_CARDS);
  const searched = sample.filter(({ lastName }) => lastName.length > 3);
  return [
    {
      name: 'Read one participant',
      rounds: 1000,
      agreeOn: ({ lastName }) => lastName,
      next: () => {
        const { participantId } = random.pick(sample);
        return [ask(`/participant/${participantId}`), `/read/${participantId}`];
      },
    },
    {
      name: `List a page of ${PAGE_SIZE}`,
      rounds: 300,
      agreeOn: ({ totalElements }) => totalElements,
      next: (round) => [ask('/participants/search', { page: round % 20, size: PAGE_SIZE }), '/list'],
    },
    {
      name: `List a page of ${PAGE_SIZE}, as one site's recruiter`,
      rounds: 300,
      agreeOn: ({ totalElements }) => totalElements,
      next: (round) => [
        ask('/participants/search', { page: round % 20, size: PAGE_SIZE }, recruiter),
        `/list/${recruiter.userId}`,
      ],
    },
    {
      name: 'Search by name',
      rounds: 300,
      agreeOn: ({ totalElements }) => totalElements,
      next: (round) => [ask('/participants/search', searchBody(random.pick(searched), round)), '/search'],
    },
    {
      name: 'Check for duplicates',
      rounds: 300,
      next: () => [ask('/participant/match', matchBody(random.pick(sample))), '/match'],
    },
    {
      name: 'Create a participant',
      rounds: 300,
      writes: true,
      next: () => [ask('/participants/addParticipant', inventResident(random)), '/create'],
    },
    {
      name: 'Move a card',
      rounds: 300,
      writes: true,
      next: (_round, side) => {
        // The product's side and the baseline's never share a card: on the embedded database, each has its own copy.
        const card = random.pick(cards.filter((_, index) => index % 2 === (side ? 1 : 0)));
        return [{ ...ask(''), url: `${boardOf(deployment, place)}/moveCard`, body: nextMove(card) }, '/move'];
      },
    },
  ];
}
