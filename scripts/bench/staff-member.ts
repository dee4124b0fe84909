import { randomUUID } from 'node:crypto';
import { Client } from '@stomp/stompjs';
import { WebSocket } from 'ws';
import { recruitmentChannel } from '#contract/boards.ts';
import { destinationOf, STOMP_PATH } from '#contract/channel.ts';
import { notificationCountChannel } from '#contract/notification-counts.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Participant } from '#domain/participants/participant.ts';
import type { Random } from '#server/demo/random.ts';
import { matchBody, PAGE_SIZE, searchBody } from './calls.ts';
import { boardOf, nextMove, type HeldCard } from './cards.ts';
import { headersOf, type Account } from './deployment.ts';
import { dataOf, type Request } from './measure.ts';
import { inventResident } from './people.ts';

export interface StaffMember extends Account {
  place: StudySite;
  /** Nobody else changes these, so a conflict is an error. None for someone who may only read. */
  cards: HeldCard[];
}

export interface Task {
  name: string;
  /** Its share of a person's tasks, in hundredths. */
  weight: number;
  perform: () => Promise<unknown>;
}

export interface Listener {
  onMessage: () => void;
  onError: (cause: string) => void;
}

/** Follows their board and their notifications, as their browser would. Answers with what ends it. */
export function listen(member: StaffMember, { onMessage, onError }: Listener): Promise<() => Promise<void>> {
  const address = `ws://${new URL(member.api).host}/api${STOMP_PATH}`;
  const params = { ...member.place, orgId: member.orgId, userId: member.userId };
  return new Promise((resolve, reject) => {
    const client = new Client({
      webSocketFactory: () => new WebSocket(address, 'v12.stomp'),
      connectHeaders: headersOf(member),
      reconnectDelay: 0,
      onStompError: ({ body }) => onError(body),
      onWebSocketClose: () => {
        onError('A live connection closed.');
        reject(new Error('A live connection was refused.'));
      },
      onConnect: () => {
        client.watchForReceipt('ready', () =>
          resolve(() => {
            client.onWebSocketClose = () => {};
            return client.deactivate();
          }),
        );
        client.subscribe(destinationOf(recruitmentChannel, params), onMessage);
        client.subscribe(destinationOf(notificationCountChannel, params), onMessage, { receipt: 'ready' });
      },
    });
    client.activate();
  });
}

export async function tasksOf(member: StaffMember, random: Random): Promise<Task[]> {
  const { api } = member;
  const [called, ...moved] = member.cards;
  const board = boardOf(member, member.place);
  const read = <Data>(url: string, body?: object): Promise<Data> =>
    dataOf({ url, headers: headersOf(member), body: body && JSON.stringify(body) });
  const write = <Data>(request: Request): Promise<Data> =>
    dataOf({ ...request, headers: { ...headersOf(member), 'idempotency-key': randomUUID() } });
  const list = (page: number): Promise<{ content: Participant[] }> =>
    read(`${api}/participants/search`, { page, size: PAGE_SIZE, sort: 'dateAdded' });
  const people = (await list(random.between(0, 60))).content.filter(({ redacted }) => !redacted);
  const task = (name: string, weight: number, perform: Task['perform']): Task => ({ name, weight, perform });
  const reading = [
    task('Read a participant', 28, () => read(`${api}/participant/${random.pick(people).participantId}`)),
    task('List a page', 12, () => read(`${api}/participants/search`, { page: random.between(0, 19), size: PAGE_SIZE })),
    task('Search by name', 15, () =>
      read(`${api}/participants/search`, searchBody(random.pick(people), random.between(0, 2))),
    ),
    task('Read a board', 10, () => read(board)),
    task('Count notifications', 5, () => read(`${api}/notifications/count`)),
  ];
  if (!called || moved.length === 0) return reading;
  const create = (): Promise<Participant> =>
    write({ url: `${api}/participants/addParticipant`, body: JSON.stringify(inventResident(random)) });
  let own = await create();
  return [
    ...reading,
    task('Check for duplicates', 6, () => read(`${api}/participant/match`, matchBody(random.pick(people)))),
    task('Create a participant', 6, async () => (own = await create())),
    task('Edit a participant', 6, async () => {
      const body = JSON.stringify({ version: own.version, physician: `Dr ${random.pick(people).lastName}` });
      own = await write({ url: `${api}/participant/${own.participantId}`, method: 'PATCH', body });
    }),
    task('Move a card', 7, () => write({ url: `${board}/moveCard`, body: nextMove(random.pick(moved)) })),
    task('Log a call', 5, () => {
      const body = JSON.stringify({ method: 'CALL', outcome: 'NO_ANSWER' });
      return write({ url: `${board}/card/${called.cardId}/contacts`, body });
    }),
  ];
}
