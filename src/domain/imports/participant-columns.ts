import { FIELD_NAMES, type FieldName } from '../participants/participant.ts';
import { ColumnDictionary, type Spellings } from './columns.ts';

const SPELLINGS: Spellings<FieldName> = {
  firstName: `first, given name, given names, given, forename, fname, patient first name, participant first name,
    legal first name, name first, prénom, prénoms`,
  lastName: `last, surname, family name, family, lname, patient last name, participant last name, legal last name,
    name last, nom de famille, nom`,
  email: 'email address, mail, primary email, contact email, courriel, adresse courriel, courrier électronique',
  primaryMobile: `mobile, mobile phone, mobile number, cell, cell phone, cell number, cellulaire, téléphone cellulaire,
    portable, primary phone, phone, phone number, phone no, telephone, telephone number, tel, contact number,
    numéro de téléphone, no de téléphone, home phone`,
  preferredContactType:
    'preferred contact, preferred contact method, contact method, moyen de contact, contact préféré',
  gender: 'gender identity, genre, identité de genre, sex, sexe',
  otherGender: 'gender other, autre genre',
  clinicalSex:
    'sex at birth, birth sex, sex assigned at birth, biological sex, sexe clinique, sexe à la naissance, sex, sexe',
  dob: 'date of birth, birth date, birthday, born, patient dob, date de naissance, date naissance, naissance, ddn',
  participantClientId: `client id, participant id, patient id, mrn, medical record number, chart number, record id,
    external id, identifiant client, numéro de dossier, no de dossier, dossier, identifiant, id`,
  healthCardNumber: `health card, health card no, health card id, health number, hcn, phn, ohip, ohip number, msi, ramq,
    nam, numéro d’assurance maladie, assurance maladie, carte santé, numéro de carte santé, carte d’assurance maladie`,
  healthCardProvince: 'issuing province, province émettrice, province de la carte',
  physician: 'doctor, family doctor, family physician, physician name, gp, médecin, médecin de famille',
  physicianMobile: 'physician phone, doctor phone, téléphone du médecin',
  referredPhysician: 'referring physician, referring doctor, médecin référent, médecin traitant',
  deceased: 'is deceased, dead, décédé, décédée',
  deceasedOn: 'date of death, death date, deceased date, dod, date de décès, date du décès',
  restrictedProfile: 'is restricted profile, restricted, profil restreint',
  streetAddress: 'address, street, address 1, address line 1, home address, mailing address, adresse, rue',
  city: 'town, municipality, ville, municipalité',
  country: 'country code, pays',
  province: 'state, prov, province or state, province state, state province, province ou état',
  postalCode: 'zip, zip code, postcode, postal, zip postal code, postal zip code, postal or zip code, code postal, cp',
  height: 'height cm, height in, height inches, taille, taille cm, grandeur',
  heightUnit: 'height units, unité de taille',
  weight: 'weight kg, weight lb, weight lbs, poids, poids kg, poids lb',
  weightUnit: 'weight units, unité de poids',
  bsa: 'body surface area, surface corporelle',
  allergies: 'allergy, allergie',
  ecogScore: 'ecog, ecog status, score ecog',
  diagnosis_year: 'year of diagnosis, year diagnosed, année du diagnostic, année de diagnostic',
  treatmentInit: 'treatment start, treatment start date, treatment initiation, début du traitement',
  tags: 'tag, labels, étiquettes, mots-clés',
  conditions:
    'condition, medical conditions, diagnosis, diagnoses, diagnostic, diagnostics, problèmes de santé, maladies',
};

export const participantColumns = new ColumnDictionary(FIELD_NAMES, SPELLINGS, ['participantId']);

export const REQUIRED_FIELDS: readonly FieldName[] = ['firstName', 'lastName'];

/** The headers of the empty file that users start from. */
export const TEMPLATE_FIELDS: readonly FieldName[] = [
  'firstName',
  'lastName',
  'dob',
  'gender',
  'email',
  'primaryMobile',
  'healthCardNumber',
  'participantClientId',
  'streetAddress',
  'city',
  'province',
  'postalCode',
  'conditions',
  'tags',
];
