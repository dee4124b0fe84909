import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Client } from './client.ts';

export const FIRST_NAME = 'Faultload';
const INVITE_EVERY = 4;
const PROGRESS_WITHIN_MS = 180_000;

/** The client's own record of one person: all that the server acknowledged about them. */
export interface Story {
  participantId: string;
  lastName: string;
  city: string;
  cardPath: string;
  note?: string;
  invited?: string;
}

interface Place {
  studyId: string;
  siteId: string;
}

async function findPlace(client: Client): Promise<Place> {
  type Study = { studyId: string; status: string; siteDetailsList: { siteUuid: string }[] };
  const { content } = await client.read<{ content: Study[] }>('~/studies');
  const study = content.find(({ status }) => status === 'RECRUITING');
  return { studyId: study?.studyId ?? '', siteId: study?.siteDetailsList[0]?.siteUuid ?? '' };
}

/** Several people at once add a person, edit them, move their card, read, and now and then attach a file or invite a colleague. */
export class Load {
  readonly stories: Story[] = [];
  readonly #client: Client;
  #workers: Promise<unknown> = Promise.resolve();
  #isEnding = false;
  #started = 0;

  constructor(client: Client) {
    this.#client = client;
  }

  async start(workers: number): Promise<void> {
    const place = await findPlace(this.#client);
    const roles = await this.#client.read<{ roleId: string }[]>('~/admin/roles');
    // Half never wait on storage, so that work goes on while it is down.
    const work = async (usesFiles: boolean): Promise<void> => {
      while (!this.#isEnding) this.stories.push(await this.#tell(place, usesFiles, roles[0]?.roleId));
    };
    this.#workers = Promise.all(Array.from({ length: workers }, (_, index) => work(index % 2 === 0)));
    this.#workers.catch(() => (this.#isEnding = true));
  }

  /** Waits for so many more writes to be acknowledged. */
  async advance(writes: number): Promise<void> {
    const target = this.#client.acknowledgedWrites + writes;
    for (const deadline = Date.now() + PROGRESS_WITHIN_MS; this.#client.acknowledgedWrites < target; await delay(5)) {
      if (this.#isEnding) await this.#workers;
      if (Date.now() > deadline) throw new Error('The servers stopped taking writes.');
    }
  }

  /** Every story that was begun is finished, so the record is exact. */
  async finish(): Promise<void> {
    this.#isEnding = true;
    await this.#workers;
  }

  async #tell({ studyId, siteId }: Place, usesFiles: boolean, roleId: string | undefined): Promise<Story> {
    const client = this.#client;
    const number = ++this.#started;
    const [lastName, city] = [`Number ${number}`, `Town ${number}`];
    type Versioned = { participantId: string; version: number };
    const person = { firstName: FIRST_NAME, lastName, dob: '1970-01-01' };
    const { participantId, version } = await client.write<Versioned>('POST', '~/participants/addParticipant', person);
    const record = `~/participant/${participantId}`;
    await client.write('PATCH', record, { version, city });
    const [card] = await client.write<[{ cardId: string; version: number }]>(
      'POST',
      '~/participants/addParticipantToStudy',
      [{ studyId, siteId, participantId }],
    );
    const board = `~/study/${studyId}/study-site/${siteId}/recruitment`;
    await client.write('POST', `${board}/moveCard`, { cardId: card.cardId, version: card.version, event: 'contact' });
    await Promise.all([client.read(record), client.read('~/participants?size=15')]);
    const story: Story = { participantId, lastName, city, cardPath: `${board}/card/${card.cardId}` };
    if (usesFiles) {
      story.note = randomBytes(2000).toString('hex');
      const form = new FormData();
      form.set('file', new Blob([story.note]), 'Note.txt');
      await client.write('POST', `${record}/attachment`, form);
    }
    if (number % INVITE_EVERY === 0) {
      story.invited = `${randomUUID()}@example.org`;
      await client.write('POST', '~/admin/user', { email: story.invited, firstName: 'New', lastName, roleId });
    }
    return story;
  }
}
