/** Dispatched on the window by whatever gets no answer from the server. */
export const NO_ANSWER = 'trialhead:no-answer';
/** Dispatched on the window when the server answers again after an outage. */
export const RECONNECTED = 'trialhead:reconnected';
