import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import type { SiteFields } from '#domain/sites/site.ts';
import type { ProvisionedOrganisation } from '../features/organisation/provision.ts';
import type { Sql } from '../platform/database/tables.ts';
import { VERSION } from '../platform/version.ts';

/** By site code: street, city, province, postal code, contact person and phone. All are invented. */
const SITES: Record<string, string[]> = {
  HFX: ['120 Lighthouse Road', 'Halifax', 'NS', 'B3H 1A1', 'Nora MacIsaac', '+19025550110'],
  MTL: ['450, rue des Érables', 'Montréal', 'QC', 'H2X 1A1', 'Étienne Gagnon', '+15145550121'],
  TOR: ['88 Lakeview Avenue', 'Toronto', 'ON', 'M5G 1A1', 'Priya Raman', '+14165550132'],
  VAN: ['15 Cedar Crescent', 'Vancouver', 'BC', 'V5Z 1A1', 'Mei Chen', '+16045550143'],
};

const VIRTUAL_SITE = {
  name: 'Telehealth clinic',
  code: 'TELE',
  timeZone: 'America/Toronto',
  isVirtual: true,
  contactPerson: 'Sam Okafor',
  contactNumber: '+18005550154',
  mainContact: 'Telehealth desk, weekdays 8:00 to 20:00',
} satisfies Partial<SiteFields>;

/** Term, title and definition. */
const TOOLTIPS: Record<ContentLanguage, [string, string, string][]> = {
  en_CA: [
    [
      'ECOG score',
      'ECOG performance status',
      'How much the illness limits daily life, from 0 (fully active) to 4 (confined to a bed or chair). Take it from the latest clinic note.',
    ],
    [
      'Clinical sex',
      'Sex for clinical use',
      'The sex that laboratory ranges and eligibility criteria go by. It can differ from gender.',
    ],
    [
      'Pre-screening',
      'Before consent',
      'A first check of the main criteria, by phone or from the chart. No study procedure is done yet.',
    ],
  ],
  fr_CA: [
    [
      'Score ECOG',
      'Indice fonctionnel ECOG',
      'La mesure dans laquelle la maladie limite la vie quotidienne, de 0 (pleine activité) à 4 (au lit ou au fauteuil). Reprenez-le de la dernière note clinique.',
    ],
    [
      'Sexe clinique',
      'Sexe à usage clinique',
      'Le sexe dont dépendent les valeurs de laboratoire et les critères d’admissibilité. Il peut différer du genre.',
    ],
    [
      'Présélection',
      'Avant le consentement',
      'Une première vérification des principaux critères, par téléphone ou au dossier. Aucune intervention de l’étude n’a encore lieu.',
    ],
  ],
};

export async function seedSettings(sql: Sql, { orgId, siteIds, users }: ProvisionedOrganisation): Promise<void> {
  for (const [code, siteId] of Object.entries(siteIds)) {
    const [streetAddress, city, province, postalCode, contactPerson, contactNumber] = SITES[code] ?? [];
    const contactEmail = `${code.toLowerCase()}@demo.test`;
    await sql
      .updateTable('sites')
      .set({ streetAddress, city, province, postalCode, country: 'CA', contactPerson, contactNumber, contactEmail })
      .where('id', '=', siteId)
      .execute();
  }
  await sql.insertInto('sites').values(VIRTUAL_SITE).execute();
  const languages = Object.keys(TOOLTIPS) as ContentLanguage[];
  await sql
    .insertInto('tooltips')
    .values(
      languages.flatMap((language) =>
        TOOLTIPS[language].map(([term, title, definition]) => ({ language, term, title, definition })),
      ),
    )
    .execute();
  await sql
    .updateTable('organisations')
    .set({ publishedTooltipLanguages: languages })
    .where('id', '=', orgId)
    .execute();
  await sql
    .insertInto('consentStatements')
    .values({
      type: 'AGREEMENT_TO_CONTACT',
      language: 'en_CA',
      statementVersion: '2',
      text: 'I agree that the research team may keep my details, and may call, text or email me about studies that could suit me.\n\nThis is not an agreement to take part in a study. I can withdraw it at any time, and my care will not change.',
    })
    .execute();
  const sender = users['recruiter@demo.test'];
  if (!sender) return;
  await sql
    .insertInto('feedback')
    .values({
      userId: sender.userId,
      kind: 'feedback',
      screen: '/recruitment',
      serverVersion: VERSION,
      message: 'Could we have a tooltip for Screening too? New colleagues ask how it differs from Pre-screening.',
    })
    .execute();
}
