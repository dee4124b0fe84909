import type { FieldFault } from '../platform/faults.ts';
import type { ParticipantFields } from './participant.ts';

/** What a lead still lacks. The full form asks for these, and nobody is enrolled without them. */
export function missingForEnrolment(fields: ParticipantFields): FieldFault[] {
  const missing: FieldFault[] = [];
  if (!fields.email && !fields.primaryMobile) missing.push({ field: 'email', code: 'ContactRequired' });
  if (!fields.dob) missing.push({ field: 'dob', code: 'BirthDateRequired' });
  if (!fields.gender) missing.push({ field: 'gender', code: 'GenderRequired' });
  if (fields.gender === 'other' && !fields.otherGender)
    missing.push({ field: 'otherGender', code: 'OtherGenderRequired' });
  const isInUnitedStates = fields.country === 'US';
  if (!fields.postalCode)
    missing.push({ field: 'postalCode', code: isInUnitedStates ? 'ZipCodeRequired' : 'PostalCodeRequired' });
  if (!fields.healthCardNumber && !isInUnitedStates)
    missing.push({ field: 'healthCardNumber', code: 'HealthCardRequired' });
  return missing;
}
