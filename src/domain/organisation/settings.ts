import * as z from 'zod';
import { mediaAddress } from '../files/media.ts';
import { failsWith, type FieldFault } from '../platform/faults.ts';
import { orBlank, requiredLine } from '../platform/inputs.ts';
import { id } from '../platform/values.ts';
import { AGREEMENT_LINKS } from './branding.ts';

const MAX_NAME_LENGTH = 120;
const MAX_LINK_LENGTH = 2000;
const CUSTOM_URL_LENGTH = { min: 3, max: 60 };

function isWebAddress(text: string): boolean {
  if (!/^https?:\/\/[^\s/\\]\S*$/i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}

export const link = orBlank(
  z.string().max(MAX_LINK_LENGTH, { abort: true }).refine(isWebAddress, failsWith('LinkInvalid')),
);

const isCustomUrl = (text: string): boolean =>
  text.length >= CUSTOM_URL_LENGTH.min && text.length <= CUSTOM_URL_LENGTH.max && /^[a-z\d]+(-[a-z\d]+)*$/.test(text);

/** The file behind one of our own media addresses. */
export function mediaIdOf(address: string | null): string | null {
  const fileId = id.safeParse(address?.split('/').at(-1)).data;
  return fileId && address === mediaAddress(fileId) ? fileId : null;
}

export const settingsSchema = z.object({
  name: requiredLine(MAX_NAME_LENGTH, 'OrganisationNameRequired'),
  /** Names the organisation in the addresses of its public pages. */
  customUrl: z
    .string()
    .trim()
    .toLowerCase()
    .refine(Boolean, { ...failsWith('CustomUrlRequired'), abort: true })
    .refine(isCustomUrl, failsWith('CustomUrlInvalid', CUSTOM_URL_LENGTH)),
  webPageTitle: requiredLine(MAX_NAME_LENGTH, 'WebPageTitleRequired'),
  logoFile: orBlank(z.string().max(MAX_LINK_LENGTH)),
  faviconFile: orBlank(z.string().max(MAX_LINK_LENGTH)),
  termsOfUseUrl: link,
  privacyPolicyUrl: link,
  agreementLink: z.enum(AGREEMENT_LINKS),
  /** Kept only while `agreementLink` is `other`. */
  agreementToContactUrl: link,
});
export type Settings = z.output<typeof settingsSchema>;

/** Rules across fields. */
export const settingsFaults = ({ agreementLink, agreementToContactUrl }: Settings): FieldFault[] =>
  agreementLink === 'other' && !agreementToContactUrl ? [{ field: 'agreementToContactUrl', code: 'Required' }] : [];
