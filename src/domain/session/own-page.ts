export const BASE_PATH = '/crm';

const SESSION_PAGES = /^\/log(in|out)(\/|$)/i;

/**
 * The page that a `redirectUrl` names, as a path under `/crm`, or undefined if it is not one of ours. It may be written
 * with or without the origin and the base path. The sign-in and sign-out pages are refused, as they would loop.
 */
export function ownPage(address: string | null | undefined, origin: string): string | undefined {
  if (!address || !/^(\/|https?:)/i.test(address) || !URL.canParse(address, origin)) return undefined;
  const url = new URL(address, origin);
  const path = url.pathname.replace(/^\/crm(?=\/|$)/, '') || '/';
  if (url.origin !== origin || path.startsWith('//') || SESSION_PAGES.test(path)) return undefined;
  return path + url.search + url.hash;
}

export function withRedirect(path: string, page: string | undefined): string {
  return page && page !== '/' ? `${path}?redirectUrl=${encodeURIComponent(page)}` : path;
}
