import { BASE_PATH } from '#domain/session/own-page.ts';

/** In the form of Plausible's events API. Nothing of a collector's own runs in the page, where it could read a record. */
export function countPageView({ url, site }: { url: string; site: string }, routePattern: string): void {
  const event = { name: 'pageview', domain: site, url: `${location.origin}${BASE_PATH}${routePattern}` };
  // A collector that is down is no concern of the person working.
  fetch(url, {
    method: 'POST',
    body: JSON.stringify(event),
    mode: 'no-cors',
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
  }).catch(() => {});
}
