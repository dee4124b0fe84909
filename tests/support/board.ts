import { succeeded } from './http.ts';
import { addPerson, type Staff, type Tenant } from './tenant.ts';

/** The Halifax board of a tenant, or another site's. */
export function boardOf(tenant: Tenant, siteId = tenant.siteId, staff: Staff = tenant.coordinator) {
  const { studyId } = tenant;
  const path = `~/study/${studyId}/study-site/${siteId}/recruitment`;
  const candidate = (card: any) => `~/study/${studyId}/participant/${card.participantId}`;
  const BY_PERSON: Record<string, [string, string]> = {
    markNotEnrolled: ['markAsNotEnrolled', 'declined'],
    clearNotEnrolled: ['clearMarkAsNotEnrolled', 'errorInEntry'],
    correctEnrolment: ['correctEnrolment', 'errorInEntry'],
  };
  const send = (card: any, event: string, by = staff) => {
    const [call, reason] = BY_PERSON[event] ?? [];
    const { cardId, version } = card;
    return call
      ? by.post(`${candidate(card)}/${call}`, { version, reason })
      : by.post(`${path}/moveCard`, { cardId, version, event });
  };
  /** Adds a person to the board, then sends their card the events. */
  const addCard = async (fields: object = {}, ...events: string[]) => {
    const { participantId } = await addPerson(staff, fields);
    let [card] = await succeeded(
      staff.post('~/participants/addParticipantToStudy', [{ studyId, siteId, participantId }]),
    );
    for (const event of events) card = await succeeded(send(card, event));
    return card;
  };
  const read = (card: any) => succeeded(staff.get(`${path}/card/${card.cardId}`));
  return { path, candidate, send, addCard, read };
}
