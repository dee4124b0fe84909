import * as z from 'zod';
import { Problem } from '#server/platform/http/problem.ts';
import type { Settings } from '#server/platform/settings.ts';
import { callOutside } from '../outside-call.ts';

const MAX_NAMES = 20;
const MAX_CACHED_SEARCHES = 1000;
const CACHED_FOR_MS = 24 * 3_600_000;

const productSchema = z.object({ ingredient_name: z.string().trim().min(1) });
const cache = new Map<string, { names: Promise<string[]>; expires: number }>();

function readProducts(body: Buffer): unknown[] {
  try {
    const products: unknown = JSON.parse(new TextDecoder().decode(body));
    return Array.isArray(products) ? products : [];
  } catch {
    return [];
  }
}

/** The service answers with a row for each product, so a common ingredient comes hundreds of times. */
async function fetchNames(url: URL, seconds: number, term: string): Promise<string[]> {
  const reply = await callOutside(url, seconds, { headers: { accept: 'application/json' } });
  if (reply.status === 404) return [];
  if (reply.status !== 200) throw new Problem(502, 'DrugLookupUnavailable');
  const names = readProducts(reply.body).flatMap(
    (product) => productSchema.safeParse(product).data?.ingredient_name.toUpperCase() ?? [],
  );
  const rank = (name: string): number => (name.startsWith(term) ? 0 : 1);
  return [...new Set(names)]
    .sort((one, other) => rank(one) - rank(other) || one.localeCompare(other))
    .slice(0, MAX_NAMES);
}

/** Searches that overlap in time share one request. A failure or an empty answer, which may be one, is not remembered. */
export function lookUpDrugs(settings: Settings, typed: string, lang: string): Promise<string[]> {
  const term = typed.toUpperCase();
  const url = new URL(`${settings.DRUG_LOOKUP_URL}/activeingredient/`);
  url.search = new URLSearchParams({ ingredientname: term, lang, type: 'json' }).toString();
  const cached = cache.get(url.href);
  if (cached && cached.expires > Date.now()) return cached.names;
  const names = fetchNames(url, settings.LOOKUP_TIMEOUT_SECONDS, term);
  const forget = (): boolean => cache.delete(url.href);
  names.then((found) => found.length === 0 && forget(), forget);
  const [oldest] = cache.keys();
  if (oldest && cache.size >= MAX_CACHED_SEARCHES) cache.delete(oldest);
  cache.set(url.href, { names, expires: Date.now() + CACHED_FOR_MS });
  return names;
}
