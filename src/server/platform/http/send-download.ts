import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ByteRange } from '../file-store.ts';
import type { Download, StoredDownload } from './route.ts';

/** A stored file that is opened by itself can run no script and load nothing, whatever it holds. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'";

function disposition(kind: 'attachment' | 'inline', fileName: string): string {
  const plain = fileName.replace(/[^\w.-]/g, '_');
  const exact = encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${kind}; filename="${plain}"${plain === fileName ? '' : `; filename*=UTF-8''${exact}`}`;
}

/** One range is all that a video player asks for. Anything else gets the whole file, as RFC 9110 allows. */
function readRange(header: string | undefined, size: number): ByteRange | undefined {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!from && !to) return undefined;
  const start = from ? Number(from) : Math.max(0, size - Number(to));
  const end = from && to ? Math.min(Number(to), size - 1) : size - 1;
  return start <= end ? { start, end } : undefined;
}

export async function sendDownload(
  request: FastifyRequest,
  reply: FastifyReply,
  file: Download | StoredDownload,
  contentType: string,
): Promise<FastifyReply> {
  if ('content' in file) {
    return reply
      .type(file.contentType ?? contentType)
      .header('content-disposition', disposition('attachment', file.fileName))
      .send(file.content);
  }
  const range = readRange(request.headers.range, file.size);
  const content = await file.open(range);
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
  if (file.isCacheable) reply.header('cache-control', 'public, max-age=86400');
  // Helmet has set its header on the raw reply.
  reply.raw.removeHeader('content-security-policy');
  return reply
    .type(file.contentType)
    .headers({
      'content-length': range ? range.end - range.start + 1 : file.size,
      'accept-ranges': 'bytes',
      'content-security-policy': INERT,
      'content-disposition': disposition(file.isInline ? 'inline' : 'attachment', file.fileName),
    })
    .send(content);
}
