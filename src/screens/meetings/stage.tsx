import { useEffect, useRef, type ReactNode } from 'react';
import type { Media } from '#domain/meetings/protocol.ts';
import classes from './stage.module.css';
import type { MeetingFlow } from './use-meeting.ts';

export interface StageWords {
  you: string;
  participant: string;
  muted: string;
  cameraOff: string;
}

interface TileProps extends Media {
  stream: MediaStream;
  name: string;
  isOwn?: boolean;
  words: StageWords;
}

function Tile({ stream, name, microphone, camera, isOwn, words }: TileProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);
  return (
    <figure className={classes.tile} data-own={isOwn} aria-label={name}>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a live call has no caption track */}
      <video ref={video} autoPlay playsInline muted={isOwn} />
      {!camera && <span className={classes.off}>{words.cameraOff}</span>}
      <figcaption>{microphone ? name : `${name} · ${words.muted}`}</figcaption>
    </figure>
  );
}

/** Everyone's pictures. The participant's pages show it too, so it uses no component library. */
export function Stage({ meeting, words }: { meeting: MeetingFlow; words: StageWords }): ReactNode {
  const { own, guests, microphone, camera } = meeting;
  return (
    <div className={classes.stage} data-guests={guests.length}>
      {guests.map(({ peerId, name, ...guest }) => (
        <Tile key={peerId} {...guest} name={name ?? words.participant} words={words} />
      ))}
      {own && <Tile isOwn stream={own} name={words.you} microphone={microphone} camera={camera} words={words} />}
    </div>
  );
}
