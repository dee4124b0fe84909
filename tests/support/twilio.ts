import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const ACCOUNT = `AC${'0'.repeat(32)}`;
const TOKEN = 'test-token';

/**
 * Twilio's Messages API on loopback. By the number's area code: 782 has replied STOP, 506 is not a mobile, 709 gets one 503,
 * and for 867 the message is taken but the line drops.
 */
export async function startTwilio() {
  const taken: Record<string, string>[] = [];
  const deferred = new Set<string>();
  const server = http.createServer((request, response) => {
    const answer = (status: number, body: object) => response.writeHead(status).end(JSON.stringify(body));
    void text(request).then((body) => {
      const fields = Object.fromEntries(new URLSearchParams(body));
      const to = fields.To ?? '';
      if (request.method !== 'POST' || request.url !== `/2010-04-01/Accounts/${ACCOUNT}/Messages.json`)
        return answer(404, { code: 20_404, message: 'Not found' });
      if (request.headers.authorization !== `Basic ${btoa(`${ACCOUNT}:${TOKEN}`)}`)
        return answer(401, { code: 20_003, message: 'Authenticate' });
      if (to.startsWith('+1782')) return answer(400, { code: 21_610, message: 'Unsubscribed recipient' });
      if (to.startsWith('+1506')) return answer(400, { code: 21_614, message: `${to} is not a mobile number` });
      if (to.startsWith('+1709') && !deferred.has(to)) {
        deferred.add(to);
        return answer(503, { code: 20_503, message: 'Service unavailable' });
      }
      taken.push(fields);
      return to.startsWith('+1867') ? response.destroy() : answer(201, { status: 'queued' });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: {
      TWILIO_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      TWILIO_ACCOUNT_SID: ACCOUNT,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: '+19025550100',
    },
    /** Removes and gives every message to a number. */
    take(number: string) {
      const own = taken.filter(({ To }) => To === number);
      for (const message of own) taken.splice(taken.indexOf(message), 1);
      return own;
    },
  };
}
