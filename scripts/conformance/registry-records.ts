import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { readingGrade } from '#domain/plain-language/reading-grade.ts';
import { rewritePlainly } from '#domain/plain-language/rewrite.ts';
import { readRegistryRecord } from '#domain/registry/read-record.ts';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { REGISTRY_STATUSES } from '#domain/registry/statuses.ts';
import { compareAll, type Check, type DataSet } from './check.ts';

interface Protocol {
  statusModule: { overallStatus: string };
  eligibilityModule: { eligibilityCriteria?: string; minimumAge?: string; maximumAge?: string };
}

const DAYS: Record<string, number> = { Y: 365.25, Mo: 365.25 / 12, W: 7, D: 1, H: 1 / 24, Mi: 1 / 1440 };
const HEADING_WORDS = /^(non|inclusion|exclusion|criteria\w*|key|main|includes|[ivx]+)$/;
const PLAIN_HEADINGS = /^Inclusion Criteria:\n([^]*?)\n *Exclusion Criteria:\n([^]*)$/;

/** Words, numbers and comparison signs, in order, without list numbers. */
const tokensOf = (text: string): string[] =>
  text
    .replace(/^\s*(\* |III\.\d|\(?\d{1,3}\\?[.)] )+/gm, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+|[<>≤≥=%]/gu) ?? [];

function missingFrom(lines: readonly string[], source: string): string[] {
  const kept = new Map<string, number>();
  for (const token of lines
    .join('\n')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+|[<>≤≥=%]/gu) ?? [])
    kept.set(token, (kept.get(token) ?? 0) + 1);
  return tokensOf(source).filter((token) => {
    kept.set(token, (kept.get(token) ?? 0) - 1);
    return (kept.get(token) ?? 0) < 0 && !HEADING_WORDS.test(token);
  });
}

function daysIn(age: string | undefined): number | null {
  const [amount, unit = ''] = age?.split(' ') ?? [];
  const length = Object.entries(DAYS).find(([start]) => unit.startsWith(start))?.[1];
  return length ? Math.round(Number(amount) * length) : null;
}

function check(folder: string): Check[] {
  const studies = fs
    .readdirSync(folder)
    .filter((name) => /^NCT\d+\.json$/.test(name))
    .map((name) => {
      const bytes = fs.readFileSync(path.join(folder, name));
      const source = (JSON.parse(bytes.toString()) as { protocolSection: Protocol }).protocolSection;
      return {
        label: name.slice(0, -5),
        source,
        criteria: source.eligibilityModule.eligibilityCriteria ?? '',
        record: readRegistryRecord(bytes).value,
      };
    });
  const read = studies.flatMap(({ record, ...study }) => (record ? [{ ...study, record }] : []));
  const each = (name: string, compare: (study: (typeof read)[number]) => [unknown, unknown] | null): Check =>
    compareAll(
      name,
      read.flatMap((study) => {
        const pair = compare(study);
        return pair ? [{ label: study.label, actual: pair[0], expected: pair[1] }] : [];
      }),
    );
  const all = (record: RegistryRecord): string[] => [...record.inclusionCriteria, ...record.exclusionCriteria];
  const api = parse(fs.readFileSync(path.join(folder, 'openapi.yaml'), 'utf8')) as {
    components: { schemas: { Status: { enum: string[] } } };
  };
  const descriptions = read.flatMap(({ record }) => record.detailedDescription ?? record.briefSummary ?? []);
  const mean = (texts: string[]): string =>
    (texts.reduce((sum, text) => sum + readingGrade(text), 0) / texts.length).toFixed(1);
  const rewritten = descriptions.map((text) => rewritePlainly(text, 'whole'));
  const numbersIn = (text: string): string[] =>
    text.replace(/\[[\d,\s–-]+\]|\([^()]*et al[^()]*\)/g, '').match(/\d+/g) ?? [];
  return [
    compareAll(
      'are read',
      studies.map(({ label, record }) => ({ label, actual: record?.trialID, expected: label })),
    ),
    compareAll(
      'statuses have a label',
      api.components.schemas.Status.enum.map((label) => ({
        label,
        actual: label in REGISTRY_STATUSES,
        expected: true,
      })),
    ),
    each('statuses are right', ({ record, source }) => [
      record.currentStatus.toUpperCase().replace(/,? /g, '_').replace('_STATUS', ''),
      source.statusModule.overallStatus,
    ]),
    each('ages are right, to the day', ({ record, source: { eligibilityModule: ages } }) => [
      [record.minimumAge, record.maximumAge].map((years) => (years === null ? null : Math.round(years * 365.25))),
      [ages.minimumAge, ages.maximumAge].map(daysIn),
    ]),
    each('criteria drop no word, number or sign', ({ record, criteria }) => [missingFrom(all(record), criteria), []]),
    each('criteria are clean lines', ({ record }) => [
      all(record).filter((line) => /\n|\\[<>[*^]|^(\* |\d+\. )|^(in|ex)clusion criteria:?$|^$/i.test(line)),
      [],
    ]),
    each('criteria under the two plain headings are on their side', ({ record, criteria }) => {
      const [, inclusion = '', exclusion] = PLAIN_HEADINGS.exec(criteria) ?? [];
      if (
        exclusion === undefined ||
        /^non-inclusion/im.test(inclusion) ||
        /^\W*(\w+ )?(non-)?inclusion criteria/im.test(exclusion)
      )
        return null;
      return [
        [missingFrom(record.inclusionCriteria, inclusion), missingFrom(record.exclusionCriteria, exclusion)],
        [[], []],
      ];
    }),
    compareAll(
      `plain rewrites keep every number (mean grade ${mean(descriptions)} to ${mean(rewritten)})`,
      descriptions.map((text, index) => ({
        label: text.slice(0, 40),
        actual: numbersIn(rewritten[index] ?? ''),
        expected: numbersIn(text),
      })),
    ),
  ];
}

export const registryRecords: DataSet = { path: 'registry', check };
