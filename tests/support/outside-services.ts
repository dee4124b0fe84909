import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { REGISTRY_RECORD } from './sample-files.ts';

/** Ids for which the stand-in registry does as the real one sometimes does. Any other is unknown. */
export const NCT = {
  known: 'NCT00000001',
  alias: 'NCT00000002',
  broken: 'NCT00000500',
  silent: 'NCT00000504',
  elsewhere: 'NCT00000302',
  html: 'NCT00000200',
};

/** On loopback: a registry under /registry, a drug list under /drugs, and under /model a language model that tells what it was sent. */
export async function startOutsideServices() {
  let drugSearches = 0;
  const server = http.createServer((request, response) => {
    const answer = (status: number, body: unknown, headers = {}) =>
      response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
    if (request.url === '/model/chat/completions') {
      return void json(request).then(({ model, messages }: any) => {
        const text = messages.at(-1).content;
        if (request.headers.authorization !== 'Bearer key' || text.includes('refuse'))
          return answer(401, { error: {} });
        return answer(
          200,
          text.includes('mumble')
            ? { choices: [] }
            : { choices: [{ message: { content: `${model} read ${text.length} letters.` } }] },
        );
      });
    }
    if (request.url!.startsWith('/drugs/activeingredient/?')) {
      const { ingredientname: term, lang } = Object.fromEntries(new URLSearchParams(request.url!.split('?')[1]));
      if (term === 'BROKEN') return answer(500, 'Internal Server Error');
      if (term === 'ODD') return answer(200, { message: 'No such thing' });
      if (term!.startsWith('COUNTED')) return answer(200, [{ ingredient_name: `SEARCH ${++drugSearches}` }]);
      const names =
        lang === 'fr'
          ? ['CHLORHYDRATE DE METFORMINE']
          : ['ALOGLIPTIN AND METFORMIN', 'METFORMIN HYDROCHLORIDE', 'METFORMIN HYDROCHLORIDE', 'RAMIPRIL'];
      return answer(
        200,
        names.filter((name) => name.includes(term!)).map((name, code) => ({ drug_code: code, ingredient_name: name })),
      );
    }
    switch (request.url!.replace('/registry/studies/', '')) {
      case NCT.known:
        return answer(200, REGISTRY_RECORD);
      case NCT.alias:
        return answer(301, '', { location: `/registry/studies/${NCT.known}` });
      case NCT.elsewhere:
        return answer(302, '', { location: `http://localhost:${port()}/registry/studies/${NCT.known}` });
      case NCT.broken:
        return answer(500, 'Internal Server Error');
      case NCT.html:
        return answer(200, '<html>Sign in to the hospital network</html>');
      case NCT.silent:
        return undefined;
      default:
        return answer(404, 'NCT number not found');
    }
  });
  const port = () => (server.address() as AddressInfo).port;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port()}`, stop: () => server.close().closeAllConnections() };
}
