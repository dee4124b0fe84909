const TIMEOUT_MS = 20_000;

export interface OutgoingMail {
  from: string | { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  /** The same for every try, so that a mail program can drop a repeat. */
  messageId: string;
}

/** Rejects with an error whose `responseCode` is the server's, if it answered. */
export async function sendBySmtp(url: string, { to, ...mail }: OutgoingMail): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const address = new URL(url);
  for (const wait of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!address.searchParams.has(wait)) address.searchParams.set(wait, String(TIMEOUT_MS));
  }
  const transport = createTransport(address.href);
  // As an object, the address is one address even if it holds a comma.
  await transport.sendMail({ ...mail, to: { name: '', address: to } }).finally(() => transport.close());
}
