import * as z from 'zod';
import type { Settings } from '#server/platform/settings.ts';

const REPLIED_STOP = 21_610;
/** The request never left, so another try cannot repeat the message. */
const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|TLS|SSL/;

const refusalSchema = z.object({ code: z.number(), message: z.string() });

export type SmsOutcome =
  | { result: 'taken' | 'repliedStop' }
  | { result: 'busy' | 'refused' | 'unanswered'; cause: string };

/** One request, never repeated here as `callOutside` would: Twilio has no way to drop a repeat. It never rejects. */
export async function sendByTwilio(settings: Settings, to: string, text: string): Promise<SmsOutcome> {
  const { TWILIO_URL, TWILIO_ACCOUNT_SID: account = '', TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from = '' } = settings;
  let response: Response;
  try {
    response = await fetch(`${TWILIO_URL}/2010-04-01/Accounts/${account}/Messages.json`, {
      method: 'POST',
      headers: { authorization: `Basic ${Buffer.from(`${account}:${token}`).toString('base64')}` },
      body: new URLSearchParams({ To: to, [from.startsWith('MG') ? 'MessagingServiceSid' : 'From']: from, Body: text }),
      redirect: 'manual',
      signal: AbortSignal.timeout(settings.TWILIO_TIMEOUT_SECONDS * 1000),
    });
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const code = cause?.code ?? name;
    return { result: NOT_CONNECTED.test(code) ? 'busy' : 'unanswered', cause: `Twilio: ${code}` };
  }
  const { status } = response;
  const refusal = refusalSchema.safeParse(await response.json().catch(() => null)).data;
  if (status === 201) return { result: 'taken' };
  if (refusal?.code === REPLIED_STOP) return { result: 'repliedStop' };
  return {
    result: status === 429 || status >= 500 ? 'busy' : 'refused',
    cause: refusal ? `Twilio ${refusal.code}: ${refusal.message}` : `Twilio: HTTP ${status}`,
  };
}
