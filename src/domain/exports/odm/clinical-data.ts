import type { Answers } from '../../forms/answer.ts';
import { rowsIn, valueIn, type Item, type Value } from '../items.ts';
import { signatureInForce, type Change, type ExportedSignature, type ExportedSubmission } from '../study-data.ts';
import { oidOf, sectionsOf, SIGNATURE_OID, SYSTEM_USER } from './metadata.ts';
import { element, textElement } from './xml.ts';

const who = (userId: string | null, { siteId }: ExportedSubmission): string =>
  element('UserRef', { UserOID: `U.${userId ?? SYSTEM_USER}` }) +
  element('LocationRef', { LocationOID: `L.${siteId}` });

const auditRecord = (submission: ExportedSubmission, { userId, at, reason }: Change): string =>
  element(
    'AuditRecord',
    {},
    who(userId, submission),
    textElement('DateTimeStamp', at),
    reason ? textElement('ReasonForChange', reason) : '',
  );

/** ODM's `float` has no exponent. */
const decimal = (value: Value | undefined): Value | undefined =>
  typeof value === 'number' && String(value).includes('e')
    ? value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 })
    : value;

const group = (
  submission: ExportedSubmission,
  section: string | undefined,
  row: number,
  items: string[],
  TransactionType?: string,
): string =>
  items.length > 0
    ? element(
        'ItemGroupData',
        { ItemGroupOID: oidOf('IG', submission, section), ItemGroupRepeatKey: section && row + 1, TransactionType },
        items,
      )
    : '';

const answerNameOf = ({ section, question }: Item): string => section ?? question.name;

/** Each value as it stands, with the last change to its question. */
function presentValues(submission: ExportedSubmission): string[] {
  const { version, answers, changes } = submission;
  const audits = new Map(changes.map((change) => [change.name, auditRecord(submission, change)]));
  return sectionsOf(version).flatMap((section) =>
    rowsIn(answers, section).map((row, index) => {
      const items = version.items.flatMap((item) => {
        const Value = item.section === section ? decimal(valueIn(row, item)) : undefined;
        return Value === undefined
          ? []
          : element(
              'ItemData',
              { ItemOID: oidOf('I', submission, item.name), Value },
              audits.get(answerNameOf(item)) ?? '',
            );
      });
      return group(submission, section, index, items);
    }),
  );
}

/** Each change in turn, as the values that it set, replaced or removed. */
function transactions(submission: ExportedSubmission): string[] {
  const state: Answers = {};
  return submission.changes.flatMap((change) => {
    const items = submission.version.items.filter((item) => answerNameOf(item) === change.name);
    const section = items[0]?.section;
    const before = rowsIn({ [change.name]: state[change.name] }, section);
    const after = rowsIn({ [change.name]: change.value }, section);
    state[change.name] = change.value;
    return Array.from({ length: Math.max(before.length, after.length) }, (_, row) => {
      const changed = items.flatMap((item) => {
        const [was, Value] = [before, after].map((rows) => decimal(valueIn(rows[row] ?? {}, item)));
        if (was === Value) return [];
        const TransactionType = was === undefined ? 'Insert' : Value === undefined ? 'Remove' : 'Update';
        return element(
          'ItemData',
          { ItemOID: oidOf('I', submission, item.name), TransactionType, Value },
          auditRecord(submission, change),
        );
      });
      return group(submission, section, row, changed, 'Upsert');
    });
  });
}

const describeSignature = ({ signerName, signedAt, supersededAt }: ExportedSignature): string =>
  `Signed by ${signerName} at ${signedAt}${supersededAt ? `; superseded at ${supersededAt}` : ''}`;

function formData(submission: ExportedSubmission, TransactionType: 'Upsert' | undefined): string {
  const signature = signatureInForce(submission);
  // ODM allows a form one signature, and has no place for its state.
  const remarks = [
    `State: ${submission.state}`,
    ...submission.signatures.filter((one) => one !== signature).map(describeSignature),
  ];
  return element(
    'FormData',
    { FormOID: oidOf('F', submission), FormRepeatKey: submission.occurrence, TransactionType },
    signature
      ? element(
          'Signature',
          {},
          who(signature.userId, submission),
          element('SignatureRef', { SignatureOID: SIGNATURE_OID }),
          textElement('DateTimeStamp', signature.signedAt),
        )
      : '',
    remarks.map((remark, index) => element('Annotation', { SeqNum: index + 1 }, textElement('Comment', remark))),
    TransactionType ? transactions(submission) : presentValues(submission),
  );
}

/** Takes all the submissions of one person. */
export function subjectData(submissions: ExportedSubmission[], withHistory: boolean): string {
  const [first] = submissions;
  if (!first) return '';
  const { subjectId, participantId, siteId, person } = first;
  const TransactionType = withHistory ? 'Upsert' : undefined;
  const identity = person && [`${person.firstName} ${person.lastName}`, person.dob].filter(Boolean).join(', ');
  return element(
    'SubjectData',
    { SubjectKey: subjectId ?? participantId, TransactionType },
    element('SiteRef', { LocationOID: `L.${siteId}` }),
    identity ? element('Annotation', { SeqNum: 1 }, textElement('Comment', identity)) : '',
    [...new Map(submissions.map((one) => [one.encounterId, one])).values()].map(({ encounterId, visit, visitDate }) =>
      element(
        'StudyEventData',
        {
          StudyEventOID: `SE.${visit.key}`,
          StudyEventRepeatKey: (visit.isRepeating && encounterId) || undefined,
          TransactionType,
        },
        visitDate ? element('Annotation', { SeqNum: 1 }, textElement('Comment', `Visit date: ${visitDate}`)) : '',
        submissions
          .filter((one) => one.encounterId === encounterId)
          .map((submission) => formData(submission, TransactionType)),
      ),
    ),
  );
}
