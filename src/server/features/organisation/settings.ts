import type { OutputOf } from '#contract/endpoint.ts';
import type { OrganisationChanges } from '#contract/organisation.ts';
import type { getOrganisation } from '#contract/session.ts';
import { coloursOf, themeOf } from '#domain/organisation/colours.ts';
import { mediaIdOf, settingsFaults, type Settings } from '#domain/organisation/settings.ts';
import { BASE_PATH } from '#domain/session/own-page.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { fieldConflict } from '#server/platform/http/field-conflict.ts';
import { invalidInput } from '#server/platform/http/problem.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { requireMedia } from '../files/media.ts';
import { lockOrganisation, saveOrganisation, type OrganisationRow } from './store.ts';

const ownAgreementPage = ({ customUrl }: OrganisationRow, publicUrl: string): string =>
  `${publicUrl}${BASE_PATH}/agreement/${customUrl}`;

export const describeOrganisation = (row: OrganisationRow, publicUrl: string): OutputOf<typeof getOrganisation> => ({
  ...row,
  agreementToContactUrl: row.agreementLink === 'own' ? ownAgreementPage(row, publicUrl) : row.otherAgreementUrl,
});

function settingsOf(row: OrganisationRow): Settings {
  const { name, customUrl, details, termsOfUseUrl, privacyPolicyUrl, agreementLink, otherAgreementUrl } = row;
  return {
    name,
    customUrl,
    ...details,
    termsOfUseUrl,
    privacyPolicyUrl,
    agreementLink,
    agreementToContactUrl: otherAgreementUrl,
  };
}

/** A script may send the address alone, which then implies the choice. */
function agreementChanges(
  { agreementLink: chosen, agreementToContactUrl: address }: Partial<Settings>,
  ownPage: string,
): Partial<Settings> {
  if (!chosen && address === undefined) return {};
  const agreementLink = chosen ?? (address === ownPage ? 'own' : address ? 'other' : 'none');
  return { agreementLink, agreementToContactUrl: agreementLink === 'other' ? address : null };
}

async function requireImages(sql: Sql, changed: Partial<Settings>): Promise<void> {
  for (const field of ['logoFile', 'faviconFile'] as const) {
    const address = changed[field];
    if (!address) continue;
    const fileId = mediaIdOf(address);
    if (!fileId) throw invalidInput([{ field, code: 'ImageNotUploaded' }]);
    await requireMedia(sql, fileId, 'image', field);
  }
}

/** Other organisations are out of a request's sight, so only the index knows what they hold. */
function explainTakenUrl(error: unknown): never {
  const isTaken = (error as { constraint?: string }).constraint === 'organisations_by_custom_url';
  throw isTaken ? fieldConflict({ field: 'customUrl', code: 'CustomUrlTaken' }) : error;
}

export async function editOrganisation(
  sql: Sql,
  { version, details, theme = {}, ...given }: OrganisationChanges,
  publicUrl: string,
): Promise<OrganisationRow> {
  const row = await lockOrganisation(sql);
  const current = { ...settingsOf(row), ...coloursOf(row.theme), version: row.version };
  const changed = await mergeEdit(sql, row.id, current, version, {
    ...given,
    ...details,
    ...agreementChanges(given, ownAgreementPage(row, publicUrl)),
    ...coloursOf(theme),
  });
  if (Object.keys(changed).length === 0) return row;
  const after = { ...current, ...changed };
  const faults = settingsFaults(after);
  if (faults.length > 0) throw invalidInput(faults);
  await requireImages(sql, changed);
  const { name, customUrl, webPageTitle, logoFile, faviconFile, termsOfUseUrl, privacyPolicyUrl, agreementLink } =
    after;
  return saveOrganisation(sql, row, {
    name,
    customUrl,
    termsOfUseUrl,
    privacyPolicyUrl,
    agreementLink,
    otherAgreementUrl: after.agreementToContactUrl,
    details: JSON.stringify({ webPageTitle, logoFile, faviconFile }),
    theme: JSON.stringify(themeOf(after)),
  }).catch(explainTakenUrl);
}

export async function replaceReleaseToggles(
  sql: Sql,
  flags: readonly string[],
  version?: number,
): Promise<OrganisationRow> {
  const row = await lockOrganisation(sql);
  const current = { releaseToggles: row.releaseToggles.toSorted(), version: row.version };
  const releaseToggles = [...new Set(flags)];
  const changed = await mergeEdit(sql, row.id, current, version ?? row.version, {
    releaseToggles: releaseToggles.toSorted(),
  });
  return changed.releaseToggles ? saveOrganisation(sql, row, { releaseToggles }) : row;
}
