import { once } from 'node:events';
import WebSocket from 'ws';
import { registered, reviewTimes } from './digital.ts';
import { succeeded } from './http.ts';
import type { Tenant } from './tenant.ts';

export const addTelehealthVisit = (tenant: Tenant, { participantId }: any, fields: object = {}) =>
  succeeded(
    tenant.coordinator.post(`~/study/${tenant.studyId}/participant/${participantId}/encounter`, {
      ...reviewTimes(),
      title: 'Check-in',
      contactMethod: 'TELEHEALTH',
      allowDoubleBooking: true,
      ...fields,
    }),
  );

/** A registered person with a telehealth visit that begins now. */
export async function withMeeting(tenant: Tenant, fields: object = {}) {
  const person = await registered(tenant, { firstName: 'Amélie', lastName: 'Tremblay', ...fields });
  const visit = await addTelehealthVisit(tenant, person.card);
  const roomId: string = visit.encounterId;
  return {
    ...person,
    visit,
    roomId,
    room: `~/study/${tenant.studyId}/meeting/video/room/${roomId}`,
    address: `/meeting?studyId=${tenant.studyId}&roomId=${roomId}`,
  };
}

/** `next` waits for, and removes, the oldest message of a type. */
export async function takeSeat(url: string, token: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/meeting/socket`);
  const heard: any[] = [];
  socket.on('message', (text: Buffer) => heard.push(JSON.parse(text.toString())));
  await once(socket, 'open');
  const say = (message: unknown) => socket.send(JSON.stringify(message));
  say({ type: 'join', token });
  async function next(type: string) {
    const signal = AbortSignal.timeout(15_000);
    while (!heard.some((message) => message.type === type)) await once(socket, 'message', { signal });
    return heard.splice(
      heard.findIndex((message) => message.type === type),
      1,
    )[0];
  }
  return { heard, say, next, close: () => socket.close() };
}
