export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The whole JSON reply: a problem, or an object with `data`. */
  body: any;
  data: any;
}

export async function send(
  url: string,
  method = 'GET',
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Reply> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url, {
    method,
    headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
  });
  const text = await response.text();
  const parsed = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, text, body: parsed, data: parsed?.data };
}

/** Calls the API with one person's token. In a path, `~` stands for `/org/{orgId}`. */
export function apiClient(serverUrl: string, orgId: string, token: string) {
  const request = (method: string, path: string, body?: unknown, headers: Record<string, string> = {}) =>
    send(`${serverUrl}/api${path.replace(/^~/, `/org/${orgId}`)}`, method, body, {
      authorization: `Bearer ${token}`,
      ...headers,
    });
  const withBody = (method: string) => (path: string, body?: unknown, headers?: Record<string, string>) =>
    request(method, path, body, headers);
  return {
    request,
    get: (path: string) => request('GET', path),
    post: withBody('POST'),
    put: withBody('PUT'),
    patch: withBody('PATCH'),
    delete: withBody('DELETE'),
  };
}

/** The reply's data, for a call that only prepares a test. */
export async function succeeded(call: Promise<Reply>) {
  const reply = await call;
  if (reply.status >= 300) throw new Error(`The call failed with ${reply.status}: ${reply.text}`);
  return reply.data;
}

export function fileForm(
  content: string | Uint8Array,
  name = 'people.csv',
  fields: Record<string, string> = {},
): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', new Blob([content as BlobPart]), name);
  return form;
}
