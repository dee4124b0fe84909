import type { JoinProblem } from '#domain/meetings/protocol.ts';
import { FailedCall } from '#domain/platform/failure.ts';

const PICTURE = { width: { ideal: 640 }, height: { ideal: 480 }, facingMode: 'user' };
const LEVEL_EVERY_MS = 150;

export const joinProblem = (code: JoinProblem): FailedCall => new FailedCall({ status: 0, code });

function problemOf(error: unknown): JoinProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'DevicesDenied';
  return name === 'NotFoundError' || name === 'OverconstrainedError' ? 'DevicesMissing' : 'DevicesBusy';
}

export function release(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** Without a camera, the microphone alone will do. */
export async function openDevices(): Promise<{ stream: MediaStream; cameraProblem?: JoinProblem }> {
  // Browsers leave `mediaDevices` out on a page that came over plain HTTP.
  const devices = navigator.mediaDevices as MediaDevices | undefined;
  if (!devices || !('RTCPeerConnection' in globalThis)) throw joinProblem('MeetingUnsupported');
  try {
    return { stream: await devices.getUserMedia({ audio: true, video: PICTURE }) };
  } catch (cameraError) {
    const stream = await devices.getUserMedia({ audio: true }).catch((error: unknown) => {
      throw joinProblem(problemOf(error));
    });
    return { stream, cameraProblem: problemOf(cameraError) };
  }
}

/** Tells how loud the microphone is, from 0 to 1, until the returned function is called. */
export function watchLevel(stream: MediaStream, onLevel: (level: number) => void): () => void {
  const audio = new AudioContext();
  const analyser = audio.createAnalyser();
  const samples = new Float32Array(analyser.fftSize);
  audio.createMediaStreamSource(stream).connect(analyser);
  const timer = setInterval(() => {
    // It starts only once the page has been touched or is capturing.
    if (audio.state === 'suspended') void audio.resume();
    analyser.getFloatTimeDomainData(samples);
    onLevel(Math.min(1, Math.sqrt(Math.max(...samples))));
  }, LEVEL_EVERY_MS);
  return () => {
    clearInterval(timer);
    void audio.close();
  };
}
