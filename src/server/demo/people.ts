import { STARTER_CONDITIONS } from '#domain/conditions/starter-list.ts';
import { hasWrongCheckDigit } from '#domain/participants/health-card.ts';
import { BLANK_FIELDS, type Condition, type ParticipantFields } from '#domain/participants/participant.ts';
import { compactText } from '#domain/platform/text.ts';
import type { Random } from './random.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

export const FIRST_NAMES = {
  female:
    words(`Aaliyah Adèle Aisha Alice Amélie Ana Anika Beatrice Bronwyn Camille Carmen Catherine Chloé Claire Daphne
    Deepa Eleanor Élise Emma Esther Fatima Fiona Florence Gabrielle Geneviève Grace Hannah Harpreet Hélène Ingrid Isabelle
    Jasmine Joanne Josée Karen Leila Linda Lucie Margaret Maria Marie-Ève Maya Mei Monique Nadia Naomi Nicole Noémie Olivia
    Patricia Priya Rachel Rosa Ruth Sandra Siobhan Sofia Susan Sylvie Tamara Teresa Valérie Wendy Yasmin Yuki Zoë`),
  male: words(`Aaron Ahmed Alain Alexander André Angus Arjun Benoît Brian Callum Carlos Charles Daniel David Diego Dmitri
    Douglas Edward Émile Étienne Farid Félix François Gabriel George Gilles Gordon Hassan Henry Hiroshi Ian Ibrahim Isaac
    Jacques James Jean-Luc Joseph Kenneth Kwame Liam Louis Malcolm Marc Mateo Michael Minh Nathan Noah Olivier Omar Patrick
    Paul Pierre Rajesh Raymond Rémi Robert Samuel Sébastien Stephen Thomas Victor Wei William Xavier Yusuf`),
};

export const LAST_NAMES =
  words(`Abbott Adeyemi Ahmed Allard Anderson Arsenault Bailey Baker Beaulieu Bélanger Bennett Bergeron
  Bernard Bouchard Boudreau Brown Burke Cameron Campbell Caron Carter Chan Chen Chisholm Clarke Cloutier Cohen Comeau Cormier
  Costa Côté Crowell D'Entremont Das Davis Desjardins Dhillon Doucet Doyle Dubé Dufour Edwards Evans Ferguson Fernandez
  Fitzgerald Fontaine Fortin Fraser Gagné Gagnon Gallant Garcia Gauthier Gill Girard Graham Grant Gupta Haddad Hall Hamilton
  Harris Hébert Henderson Hughes Hussain Ito Ivanov Jackson Jensen Johnson Kaur Kelly Kennedy Khan Kim Kowalski Lachance
  Landry Lapointe Lavoie LeBlanc Leclerc Lee Lefebvre Lévesque Lewis Li Lopez MacDonald MacIsaac MacKenzie MacLeod MacNeil
  Martin McCarthy Ménard Mensah Mercier Miller Mitchell Moore Morin Morrison Müller Murphy Nadeau Nguyen Nowak O'Brien
  O'Connor Okafor Ouellet Paquette Park Patel Pelletier Pereira Peters Poirier Power Rahman Reid Richard Robertson Robichaud
  Rossi Roy Santos Savard Schmidt Scott Sharma Silva Simard Singh Smith St-Pierre Stewart Sullivan Sutherland Tanaka Taylor
  Thériault Thibault Thompson Tran Tremblay Turner Vachon Walker Walsh Wang Watson White Williams Wilson Wong Young Zhang`);

const STREETS = words(
  'Birch Cedar Church Elm Harbour King Lakeview Maple Mill Oak Park Pine Queen River Spring Victoria',
);
const TAGS = [
  'Prefers mornings',
  'Prefers evenings',
  'Needs parking',
  'Past participant',
  'Needs interpreter',
  'Caregiver attends',
];
const COMMON_CODES = ['E11', 'E11', 'J45', 'I10', 'I10', 'E78.0', 'G43', 'E66'];

interface Locale {
  city: string;
  province: string;
  district: string;
  areaCode: string;
  card: string;
}

const HALIFAX: Locale = { city: 'Halifax', province: 'NS', district: 'B3', areaCode: '902', card: '9999 999 999' };
const LOCALES: Record<string, Locale> = {
  MTL: { city: 'Montréal', province: 'QC', district: 'H2', areaCode: '514', card: 'AAAA 9999 9999' },
  TOR: { city: 'Toronto', province: 'ON', district: 'M5', areaCode: '416', card: '9999-999-999-AA' },
  VAN: { city: 'Vancouver', province: 'BC', district: 'V6', areaCode: '604', card: '999 999 999' },
};

function healthCard(random: Random, { card, province }: Locale): string {
  const number = random.fill(card);
  return hasWrongCheckDigit(number, province) ? healthCard(random, { card, province } as Locale) : number;
}

function conditions(random: Random): Condition[] {
  const codes = [
    random.pick(COMMON_CODES),
    ...(random.chance(0.4) ? [random.pick(STARTER_CONDITIONS.slice(4, 56)).code] : []),
  ];
  return STARTER_CONDITIONS.filter(({ code }) => codes.includes(code)).map(({ code, en }) => ({
    displayName: en,
    code,
    codeSystem: 'icd10',
  }));
}

/** An invented person. Addresses use example.org, and phone numbers the 555 exchange. About one in eight is a lead. */
export function inventPerson(random: Random, siteCode: string): ParticipantFields {
  const locale = LOCALES[siteCode] ?? HALIFAX;
  const gender = random.pick(['female', 'male'] as const);
  const firstName = random.pick(FIRST_NAMES[gender]);
  const lastName = random.chance(0.08)
    ? `${random.pick(LAST_NAMES)}-${random.pick(LAST_NAMES)}`
    : random.pick(LAST_NAMES);
  const lead = { ...BLANK_FIELDS, firstName, lastName, primaryMobile: `+1${locale.areaCode}555${random.fill('9999')}` };
  if (random.chance(0.12)) return lead;
  return {
    ...lead,
    gender,
    clinicalSex: gender === 'female' ? 'FEMALE' : 'MALE',
    dob: new Date(Date.UTC(random.between(1940, 2005), 0, random.between(1, 365))).toISOString().slice(0, 10),
    email: `${compactText(firstName)}.${compactText(lastName)}${random.between(1, 999)}@example.org`,
    preferredContactType: random.pick(['PHONE', 'SMS', 'EMAIL'] as const),
    healthCardNumber: healthCard(random, locale),
    healthCardProvince: locale.province,
    streetAddress: `${random.between(1, 2400)} ${random.pick(STREETS)} Street`,
    city: locale.city,
    province: locale.province,
    country: 'CA',
    postalCode: locale.district + random.fill('A 9A9'),
    height: random.between(152, 192),
    heightUnit: 'CM',
    weight: random.between(52, 112),
    weightUnit: 'KG',
    ecogScore: random.pick([0, 0, 0, 1, 1, 2]),
    conditions: conditions(random),
    tags: random.chance(0.3) ? [random.pick(TAGS)] : [],
  };
}
