import { setTimeout as delay } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { StorageUnavailable } from '#server/platform/file-store.ts';
import type { Settings } from '#server/platform/settings.ts';

const RETRY_AFTER_MS = 300;

interface Call {
  method?: 'GET' | 'PUT' | 'POST' | 'DELETE';
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Uint8Array | string;
}

export const xmlValues = (xml: string, element: string): string[] =>
  [...xml.matchAll(new RegExp(`<${element}>([^<]*)</${element}>`, 'g'))].map(([, value = '']) => value);

/** Signed calls to one bucket, addressed by path, which every S3-compatible store understands. */
export class Bucket {
  readonly prefix: string;
  readonly #client: AwsClient;
  readonly #address: string;
  readonly #timeoutMs: number;

  constructor(settings: Settings) {
    const {
      S3_REGION: region,
      S3_ACCESS_KEY_ID: accessKeyId = '',
      S3_SECRET_ACCESS_KEY: secretAccessKey = '',
    } = settings;
    this.#client = new AwsClient({ service: 's3', region, accessKeyId, secretAccessKey });
    this.#address = `${settings.S3_ENDPOINT}/${settings.S3_BUCKET}`;
    this.#timeoutMs = settings.S3_TIMEOUT_SECONDS * 1000;
    this.prefix = settings.S3_PREFIX ? `${settings.S3_PREFIX}/` : '';
  }

  /** Tries twice. Undefined when there is no such object. Without a `name`, the call is about the bucket. */
  async call(name: string | undefined, call: Call = {}): Promise<Response | undefined> {
    const response = await this.#attempt(name, call).catch(() =>
      delay(RETRY_AFTER_MS).then(() => this.#attempt(name, call)),
    );
    if (response.ok) return response;
    const [code = `status ${response.status}`] = xmlValues(await response.text().catch(() => ''), 'Code');
    if (code === 'NoSuchKey') return undefined;
    throw new StorageUnavailable(`it answered ${code}`);
  }

  /** For a call whose answer is small. */
  async read(name: string | undefined, call?: Call): Promise<string | undefined> {
    const response = await this.call(name, call);
    return response?.text().catch(() => Promise.reject(new StorageUnavailable('its answer was cut short')));
  }

  /** The time limit ends with the headers, because a download goes at its reader's pace. */
  async #attempt(name: string | undefined, { query, ...request }: Call): Promise<Response> {
    const url = new URL(name ? `${this.#address}/${this.prefix}${name}` : this.#address);
    url.search = new URLSearchParams(query).toString();
    const { method, headers } = await this.#client.sign(url, {
      method: request.method ?? 'GET',
      headers: request.headers,
    });
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), this.#timeoutMs);
    const body = request.body as RequestInit['body'];
    const response = await fetch(url, { method, headers, body, signal: patience.signal, redirect: 'manual' })
      .catch((error: { cause?: { code?: string } }) => {
        throw new StorageUnavailable(
          patience.signal.aborted ? 'it did not answer in time' : (error.cause?.code ?? 'no connection'),
        );
      })
      .finally(() => clearTimeout(timer));
    if (response.status < 500) return response;
    await response.body?.cancel();
    throw new StorageUnavailable(`it answered status ${response.status}`);
  }
}
