import { placeOfPostalCode } from '../places/postal-codes.ts';
import { findRegion } from '../places/regions.ts';
import type { CalendarDate } from '../platform/calendar-date.ts';
import { check, type Checked, type FieldFault } from '../platform/faults.ts';
import { fitsHealthCardFormat } from './health-card.ts';
import { newParticipantSchema, type ParticipantChanges } from './participant-input.ts';
import { BLANK_FIELDS, ECOG_DEAD, type ParticipantFields } from './participant.ts';

function fillPlace(next: ParticipantFields, before: ParticipantFields, changes: ParticipantChanges): void {
  const isOpen = (name: 'country' | 'province' | 'postalCode'): boolean =>
    changes[name] === undefined || (before === BLANK_FIELDS && changes[name] === null);
  if (before.country !== null && next.country !== before.country) {
    if (isOpen('province')) next.province = null;
    if (isOpen('postalCode')) next.postalCode = null;
  }
  const place = next.postalCode !== before.postalCode ? placeOfPostalCode(next.postalCode ?? '') : undefined;
  if (place && isOpen('country')) next.country = place.country;
  if (place && isOpen('province') && place.country === next.country) next.province = place.province;
  if (next.province) next.country ??= findRegion(next.province)?.country ?? null;
}

/**
 * The record after `changes`, with all that follows from them: the place of a postal code, the card's province, and
 * what death means for the ECOG score. `ecogBeforeDeath` is the score to restore if "deceased" is unticked.
 */
export function applyChanges(
  before: ParticipantFields,
  changes: ParticipantChanges,
  ecogBeforeDeath: number | null = null,
): ParticipantFields {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const next: ParticipantFields = { ...before, ...Object.fromEntries(given) };
  fillPlace(next, before, changes);
  if (!next.healthCardNumber) next.healthCardProvince = null;
  else if (next.country === 'CA') next.healthCardProvince ??= next.province;
  if (next.otherGender && changes.otherGender && next.gender === null) next.gender = 'other';
  if (next.gender !== 'other') next.otherGender = null;
  if (changes.deceasedOn) next.deceased = true;
  if (next.deceased) next.ecogScore = ECOG_DEAD;
  else if (before.deceased) {
    next.deceasedOn = null;
    if (changes.ecogScore === undefined) next.ecogScore = ecogBeforeDeath;
  }
  return next;
}

function* dateFaults(fields: ParticipantFields, today: CalendarDate): Generator<FieldFault> {
  const { dob, diagnosis_year: diagnosisYear } = fields;
  for (const field of ['dob', 'deceasedOn'] as const) {
    if ((fields[field] ?? '') > today) yield { field, code: 'DateInFuture' };
  }
  for (const field of ['deceasedOn', 'treatmentInit'] as const) {
    if (dob && dob <= today && (fields[field] ?? dob) < dob) yield { field, code: 'DateBeforeBirth' };
  }
  if (diagnosisYear !== null && diagnosisYear > Number(today.slice(0, 4)))
    yield { field: 'diagnosis_year', code: 'DateInFuture' };
}

/** What no stored record may break, a lead included. */
export function recordFaults(fields: ParticipantFields, today: CalendarDate): FieldFault[] {
  const { healthCardNumber, healthCardProvince, province, country } = fields;
  const faults = [...dateFaults(fields, today)];
  if (!fields.dob && !fields.email && !fields.primaryMobile)
    faults.push({ field: 'email', code: 'LeadIdentifierRequired' });
  if (healthCardNumber && healthCardProvince && !fitsHealthCardFormat(healthCardNumber, healthCardProvince)) {
    const region = findRegion(healthCardProvince);
    faults.push({
      field: 'healthCardNumber',
      code: 'HealthCardInvalid',
      params: { province: region?.en ?? '', provinceFr: region?.fr ?? '' },
    });
  }
  if (province && findRegion(province)?.country !== country)
    faults.push({ field: 'province', code: 'ProvinceNotInCountry' });
  if (fields.height && !fields.heightUnit) faults.push({ field: 'heightUnit', code: 'UnitRequired' });
  if (fields.weight && !fields.weightUnit) faults.push({ field: 'weightUnit', code: 'UnitRequired' });
  return faults;
}

/** A new record from typed or imported values: a lead is enough. */
export function readNewParticipant(input: unknown, today: CalendarDate): Checked<ParticipantFields> {
  const checked = check(newParticipantSchema, input);
  if (!checked.ok) return checked;
  const fields = applyChanges(BLANK_FIELDS, checked.value);
  const faults = recordFaults(fields, today);
  return faults.length > 0 ? { ok: false, faults } : { ok: true, value: fields };
}
