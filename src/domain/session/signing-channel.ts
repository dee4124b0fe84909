/** On it, the page that the provider answers tells the application that its window closed by itself. */
export const ANSWERED_CHANNEL = 'trialhead.answered';
