import { FrameImpl, Parser, type IFrame } from '@stomp/stompjs';
import { Problem } from '../http/problem.ts';

/** Room for the longest token that is accepted. Clients send no bodies. */
export const MAX_FRAME_BYTES = 20 * 1024;

export function writeFrame(command: string, headers: Record<string, string>, body = ''): string {
  return FrameImpl.marshall({ command, headers, body, escapeHeaderValues: true }) as string;
}

/** A frame may span messages, and the parser buffers without limit, so the bytes of an unfinished frame are counted. */
export function frameReader(): (chunk: Buffer) => IFrame[] {
  const frames: IFrame[] = [];
  let unfinishedBytes = 0;
  const parser = new Parser(
    (frame) => {
      unfinishedBytes = 0;
      frames.push(FrameImpl.fromRawFrame(frame, true));
    },
    () => (unfinishedBytes = Math.max(0, unfinishedBytes - '\r\n'.length)),
  );
  return (chunk) => {
    unfinishedBytes += chunk.length;
    if (unfinishedBytes > MAX_FRAME_BYTES) throw new Problem(413, 'StompFrameTooLarge', { bytes: MAX_FRAME_BYTES });
    parser.parseChunk(new Uint8Array(chunk).buffer);
    return frames.splice(0);
  };
}
