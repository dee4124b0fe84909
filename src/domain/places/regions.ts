import { compactText } from '../platform/text.ts';

export const COUNTRIES = ['CA', 'US'] as const;
export type Country = (typeof COUNTRIES)[number];

export interface Region {
  code: string;
  country: Country;
  en: string;
  fr: string;
}

/** Code, English name, and the French name where it differs. */
const NAMES: Record<Country, string> = {
  CA: `AB Alberta; BC British Columbia=Colombie-Britannique; MB Manitoba; NB New Brunswick=Nouveau-Brunswick;
    NL Newfoundland and Labrador=Terre-Neuve-et-Labrador; NT Northwest Territories=Territoires du Nord-Ouest;
    NS Nova Scotia=Nouvelle-Écosse; NU Nunavut; ON Ontario; PE Prince Edward Island=Île-du-Prince-Édouard;
    QC Quebec=Québec; SK Saskatchewan; YT Yukon`,
  US: `AL Alabama; AK Alaska; AS American Samoa=Samoa américaines; AZ Arizona; AR Arkansas; CA California=Californie;
    CO Colorado; CT Connecticut; DE Delaware; DC District of Columbia=District de Columbia;
    FM Federated States of Micronesia=États fédérés de Micronésie; FL Florida=Floride; GA Georgia=Géorgie; GU Guam;
    HI Hawaii=Hawaï; ID Idaho; IL Illinois; IN Indiana; IA Iowa; KS Kansas; KY Kentucky; LA Louisiana=Louisiane; ME Maine;
    MH Marshall Islands=Îles Marshall; MD Maryland; MA Massachusetts; MI Michigan; MN Minnesota; MS Mississippi;
    MO Missouri; MT Montana; NE Nebraska; NV Nevada; NH New Hampshire; NJ New Jersey; NM New Mexico=Nouveau-Mexique;
    NY New York; NC North Carolina=Caroline du Nord; ND North Dakota=Dakota du Nord;
    MP Northern Mariana Islands=Îles Mariannes du Nord; OH Ohio; OK Oklahoma; OR Oregon; PW Palau=Palaos;
    PA Pennsylvania=Pennsylvanie; PR Puerto Rico=Porto Rico; RI Rhode Island; SC South Carolina=Caroline du Sud;
    SD South Dakota=Dakota du Sud; TN Tennessee; TX Texas; UT Utah; VT Vermont; VI Virgin Islands=Îles Vierges;
    VA Virginia=Virginie; WA Washington; WV West Virginia=Virginie-Occidentale; WI Wisconsin; WY Wyoming;
    AA Armed Forces Americas=Forces armées (Amériques); AE Armed Forces Europe=Forces armées (Europe);
    AP Armed Forces Pacific=Forces armées (Pacifique)`,
};

/** No code is shared by the two countries. */
export const REGIONS: readonly Region[] = COUNTRIES.flatMap((country) =>
  NAMES[country].split(/;\s*/).map((entry) => {
    const [en = '', fr = en] = entry.slice(3).split('=');
    return { code: entry.slice(0, 2), country, en, fr };
  }),
);

const OTHER_SPELLINGS: Record<string, string[]> = {
  AB: ['alta'],
  MB: ['man'],
  NL: ['nf', 'nfld', 'newfoundland', 'newfoundlandlabrador', 'terreneuve', 'tnl'],
  NT: ['nwt', 'tno'],
  ON: ['ont'],
  PE: ['pei', 'ipe'],
  QC: ['pq', 'que'],
  SK: ['sask'],
  YT: ['yk', 'yukonterritory'],
  DC: ['washingtondc'],
};

const regionsBySpelling = new Map(
  REGIONS.flatMap((region) =>
    [region.code, region.en, region.fr, ...(OTHER_SPELLINGS[region.code] ?? [])].map(
      (name) => [compactText(name), region] as const,
    ),
  ),
);

/** By code or name, in English or French. */
export const findRegion = (text: string): Region | undefined => regionsBySpelling.get(compactText(text));

const COUNTRY_SPELLINGS: Record<Country, string[]> = {
  CA: ['ca', 'can', 'canada'],
  US: ['us', 'usa', 'unitedstates', 'unitedstatesofamerica', 'etatsunis', 'etatsunisdamerique'],
};

export const findCountry = (text: string): Country | undefined =>
  COUNTRIES.find((country) => COUNTRY_SPELLINGS[country].includes(compactText(text)));
