import { addDays, dateIn } from '#domain/platform/calendar-date.ts';
import { boardOf } from './board.ts';
import { succeeded } from './http.ts';
import { TO_ENROLLED } from './submissions.ts';
import type { Staff, Tenant } from './tenant.ts';

/** Halifax's date, this many days from now. */
export const day = (offset = 0) => addDays(dateIn('America/Halifax', new Date()), offset);

export const planned = (name: string, dayFrom: number, window = 0, more: object = {}) => ({
  name,
  visitType: 'IN_CLINIC',
  dayFrom,
  windowBefore: window,
  windowAfter: window,
  ...more,
});

export const PLAN = [
  planned('Baseline', 0, 0, { isBaseline: true }),
  planned('Week 4', 28, 3),
  planned('Week 8', 56, 3),
];

export const addPlan = (tenant: Tenant, visits: object[] = PLAN) =>
  succeeded(tenant.admin.post(`~/study/${tenant.studyId}/visits`, visits));

/** Someone enrolled at Halifax, with calls that answer with the whole reply. A visit is given by its name. */
export async function enrol(tenant: Tenant, baselineDate?: string, fields: object = {}) {
  const card = await boardOf(tenant).addCard(fields, ...TO_ENROLLED);
  const path = `~/study/${tenant.studyId}/participant/${card.participantId}`;
  const { coordinator } = tenant;
  if (baselineDate) await succeeded(coordinator.put(`${path}/baseline`, { baselineDate }));
  const schedule = () => succeeded(coordinator.get(`${path}/schedule`));
  const visit = async (name: string) => (await schedule()).encounters.find((one: any) => one.name === name);
  async function send(method: string, name: string, call: string, body: object, by: Staff = coordinator) {
    const { encounterId, version } = await visit(name);
    return by.request(method, `~/encounter/${encounterId}/${call}`, { version, ...body });
  }
  return {
    card,
    path,
    schedule,
    visit,
    send,
    /** From 09:00 to 10:00. */
    book: (name: string, date: string, more: object = {}, by?: Staff) =>
      send('PUT', name, 'booking', { start: `${date}T09:00`, end: `${date}T10:00`, ...more }, by),
    mark: (name: string, event: string, more: object = {}, by?: Staff) =>
      send('POST', name, 'status', { event, ...more }, by),
    end: (event: string, more: object = { reason: 'Moved away' }) =>
      coordinator.post(`${path}/endParticipation`, { event, ...more }),
  };
}
