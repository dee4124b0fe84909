const BOARD_PATH = /^\/crm\/(recruitment|trial-board|study-conduct)$/;
const RECORD_PATH = /^\/crm\/participants\/(edit\/)?[\da-f-]{36}/;

/** The board from which this record was opened, with its filters and open card. An older browser does not tell. */
export function boardBehind(): string | undefined {
  if (!('navigation' in globalThis)) return undefined;
  const before = navigation
    .entries()
    .slice(0, navigation.currentEntry?.index)
    .filter(({ sameDocument }) => sameDocument)
    .map(({ url }) => new URL(url ?? location.origin))
    .findLast(({ pathname }) => !RECORD_PATH.test(pathname));
  return before && BOARD_PATH.test(before.pathname) ? `~${before.pathname}${before.search}` : undefined;
}
