import { sql as raw } from 'kysely';
import { ANY_STUDY, CONDITION_AREA_ONLY } from '#domain/agreements/contact-state.ts';
import type { Condition } from '#domain/participants/participant.ts';
import type { TherapyFields } from '#domain/therapies/therapy.ts';
import { statementIn } from '../features/sign-up/store.ts';
import type { Scope } from '../platform/access/member.ts';
import type { FileStore } from '../platform/file-store.ts';
import { storeDemoFile } from './files.ts';
import type { Random } from './random.ts';
import { simplePdf } from './simple-pdf.ts';

const PEOPLE_PER_SITE = 500;
const SIGNED_FORMS_PER_SITE = 6;
const FORM = [
  ['Agreement to be contacted (invented for the demo)', '', 'I agree to be contacted about research.', '', 'Signed'],
];
const TABLET = {
  doseUnit: 'mg',
  routeOfAdministration: 'Oral',
  doseForm: 'Tablet',
  scheduleFrequency: 'Once a day',
} as const;

/** By the start of the ICD-10-CM code that they treat. */
const DRUGS: [code: string, Pick<TherapyFields, 'therapyName' | 'dose' | keyof typeof TABLET>][] = [
  ['E11', { ...TABLET, therapyName: 'Metformin', dose: 500, scheduleFrequency: 'Twice a day' }],
  ['E11', { ...TABLET, therapyName: 'Empagliflozin', dose: 10 }],
  ['I10', { ...TABLET, therapyName: 'Ramipril', dose: 5, doseForm: 'Capsule' }],
  ['E78', { ...TABLET, therapyName: 'Atorvastatin', dose: 20 }],
  ['G43', { ...TABLET, therapyName: 'Sumatriptan', dose: 50, scheduleFrequency: 'As Needed' }],
  [
    'J45',
    {
      therapyName: 'Salbutamol',
      dose: 100,
      doseUnit: 'μg',
      routeOfAdministration: 'Other',
      doseForm: 'Aerosol',
      scheduleFrequency: 'As Needed',
    },
  ],
];

/** Therapies that fit one site's people, and agreements for most of them: a few on paper, the rest online. */
export async function seedTherapiesAndAgreements(
  { sql }: Scope,
  files: FileStore,
  siteId: string,
  random: Random,
): Promise<void> {
  const { rows: people } = await raw<{ participantId: string; createdAt: string; conditions: Condition[] }>`
    select id as participant_id, created_at, conditions from participants
    where home_site_id = ${siteId} and not deceased order by sort_name limit ${PEOPLE_PER_SITE}`.execute(sql);
  const therapies = people.flatMap(({ participantId, conditions }) =>
    DRUGS.flatMap(([treated, drug]) =>
      conditions
        .filter(({ code }) => code?.startsWith(treated))
        .slice(0, 1)
        .map((condition) => ({
          ...drug,
          participantId,
          conditions: JSON.stringify([condition]),
          startDate: `${new Date().getFullYear() - random.between(1, 6)}${random.pick(['', '-03', '-09-14'])}`,
          isOngoing: true,
          isBaselineMedication: true,
          isContinuingEndStudy: random.chance(0.8),
        })),
    ),
  );
  if (therapies.length > 0) await sql.insertInto('therapies').values(therapies).execute();

  const agreeing = people
    .filter(() => random.chance(0.7))
    .map(({ participantId, createdAt }) => ({ participantId, createdAt }));
  for (const [index, person] of agreeing.splice(0, SIGNED_FORMS_PER_SITE).entries()) {
    const form = { name: 'Signed agreement.pdf', content: simplePdf(FORM), contentType: 'application/pdf' };
    const { id: fileId } = await storeDemoFile(sql, files, { ...form, participantId: person.participantId });
    await sql
      .insertInto('contactAgreements')
      .values({ ...person, fileId, source: 'UPLOAD', type: index % 2 ? CONDITION_AREA_ONLY : ANY_STUDY })
      .execute();
  }
  const statement = await statementIn(sql, 'en_CA');
  if (!statement || agreeing.length === 0) return;
  const online = { statementId: statement.id, source: 'WEB', type: ANY_STUDY } as const;
  await sql
    .insertInto('contactAgreements')
    .values(agreeing.map((person) => ({ ...person, ...online })))
    .execute();
}
