import { Readable } from 'node:stream';
import { sql as raw } from 'kysely';
import * as contract from '#contract/exports.ts';
import { allows } from '#domain/access/permissions.ts';
import { entriesOf, type Casebook } from '#domain/exports/casebook.ts';
import { MAY_EXPORT_AT_SITE, mayExportData, mayExportIdentifiers } from '#domain/exports/rights.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { isLocked, requireUnlocked } from '../participants/restriction.ts';
import { todayFor } from '../participants/store.ts';
import { planExport, readUsers, slugOf, type ExportPlan } from './plan.ts';
import { CARD_HOLDER, readCards, readSubmissions, type Card } from './store.ts';
import { csvZip, odmXml, type Batches } from './streams.ts';

/** About how many values a batch holds, if each person has each form once. */
const BATCH_VALUES = 2000;
/** A change weighs as much as several values. */
const BATCH_CHANGES = 400;
const MAX_BATCH_CARDS = 200;

/** No transaction stays open while a slow client reads, and access that is withdrawn midway ends the download. */
const batchesOf = ({ readLater }: RequestScope, plan: ExportPlan, cards: Card[]): Batches =>
  async function* (selection) {
    const forms = plan.forms.filter(({ formId }) => formId === (selection.formId ?? formId));
    const width = forms.reduce((sum, { versions }) => sum + (versions.at(-1)?.items.length ?? 0), 1);
    const size = Math.min(
      MAX_BATCH_CARDS,
      Math.ceil((selection.changes === 'none' ? BATCH_VALUES : BATCH_CHANGES) / width),
    );
    for (let start = 0; start < cards.length; start += size) {
      const cardIds = cards.slice(start, start + size).map(({ cardId }) => cardId);
      yield readLater((scope) => {
        requirePermission(scope.member, mayExportData, plan);
        if (plan.hasIdentifiers) requirePermission(scope.member, mayExportIdentifiers);
        return readSubmissions(scope, plan, { ...selection, cardIds });
      });
    }
  };

type CasebookCard = Card &
  Pick<Casebook, 'site' | 'timeZone' | 'subjectId' | 'person'> & { siteId: string; redacted: boolean };

export const exportRoutes: Route[] = [
  route(contract.exportStudyData, async (scope, { params: { studyId }, query }) => {
    const plan = await planExport(scope, studyId, query.identifiers);
    const cards = await readCards(scope, studyId);
    const seenParticipantIds = cards.map(({ participantId }) => participantId);
    scope.audit({ action: 'export', recordType: 'study_data', studyId, seenParticipantIds, details: query });
    const batches = batchesOf(scope, plan, cards);
    const stem = `${slugOf(plan.protocol) || 'study'}-data-${todayFor(scope.member)}`;
    if (query.format === 'csv')
      return { fileName: `${stem}.zip`, content: Readable.from(csvZip(plan, batches), { objectMode: false }) };
    const xml = odmXml(plan, await readUsers(scope, plan, seenParticipantIds), batches, query.history);
    return {
      fileName: `${stem}.xml`,
      contentType: 'application/xml',
      content: Readable.from(xml, { objectMode: false }),
    };
  }),

  route(
    contract.getCasebook,
    async (scope, { params: { studyId, participantId }, query: { identifiers, language } }) => {
      const { sql, member, audit } = scope;
      const { rows } = await raw<CasebookCard>`
      select e.id as card_id, e.subject_id, e.site_id, t.name as site, t.time_zone, ${isLocked(member)} as redacted,
        case when ${identifiers} then json_build_object('firstName', p.first_name, 'lastName', p.last_name, 'dob', p.dob) end as person
      from enrolments e join participants p on p.id = ${CARD_HOLDER} join sites t on t.id = e.site_id
      where e.study_id = ${studyId} and e.participant_id = ${participantId}`.execute(sql);
      const mayRead = ({ siteId }: CasebookCard): boolean =>
        Object.values(MAY_EXPORT_AT_SITE).some((rule) => allows(member.grants, rule, { studyId, siteId }));
      const card = requireUnlocked(found(rows.find(mayRead)));
      const plan = await planExport(scope, studyId, identifiers, language);
      const submissions = await readSubmissions(scope, plan, { cardIds: [card.cardId], changes: 'all' });
      const names = new Map(
        (await readUsers(scope, plan, [participantId])).map(({ userId, fullName }) => [userId, fullName]),
      );
      audit({
        action: 'export',
        recordType: 'casebook',
        participantId,
        studyId,
        siteId: card.siteId,
        details: { identifiers },
      });
      return {
        ...card,
        study: [...new Set([plan.protocol, plan.name])].join(' '),
        madeAt: new Date().toISOString(),
        forms: submissions.map((submission) => ({
          ...submission,
          name: submission.form.name,
          formVersion: submission.version.label,
          visit: [submission.visit.name, submission.visitDate].filter(Boolean).join(', '),
          entries: entriesOf(submission, language, (userId) => names.get(userId ?? '') ?? null),
        })),
      };
    },
  ),
];
