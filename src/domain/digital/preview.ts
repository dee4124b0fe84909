/** The participant's pages at this address, in a frame, show what the study editor posts to them and call no server. */
export const PREVIEW_ADDRESS = '/p/preview';
export const PREVIEW_READY = 'trialhead:preview-ready';

export interface PreviewMessage {
  /** By the name of the endpoint that would give them. */
  answers: Record<string, unknown>;
}
