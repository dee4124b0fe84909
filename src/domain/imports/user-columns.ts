import { ColumnDictionary } from './columns.ts';

export const USER_IMPORT_FIELDS = ['firstName', 'lastName', 'email', 'phone', 'role', 'lmsRole', 'homeSite'] as const;
export type UserImportField = (typeof USER_IMPORT_FIELDS)[number];

export const REQUIRED_USER_FIELDS: readonly UserImportField[] = ['firstName', 'lastName', 'email'];

export const userColumns = new ColumnDictionary(USER_IMPORT_FIELDS, {
  firstName: 'first, given name, forename, prénom',
  lastName: 'last, surname, family name, nom de famille, nom',
  email: 'email address, mail, work email, courriel, adresse courriel',
  phone: 'phone number, telephone, tel, mobile, mobile phone, cell, numéro de téléphone',
  role: 'role name, user role',
  lmsRole: 'learning role, rôle LMS, rôle de formation',
  homeSite: 'home site name, site, site name, site code, site principal',
});
