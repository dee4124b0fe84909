type Listener = (channel: string, message: unknown) => void;
export type News = [channel: string, message: unknown];

/** News on it makes each of the account's connections check its access at once. No client can subscribe to it. */
export const accessChannel = (accountId: string): string => `access/${accountId}`;

/** Carries news of committed changes to the connections of every node. Messages hold ids, never participant details. */
export class LiveUpdates {
  readonly #listeners = new Set<Listener>();
  readonly #gapListeners: (() => void)[] = [];
  #relay: ((news: News) => void) | undefined;

  publish(channel: string, message: unknown): void {
    // First, so that other nodes hear this before whatever a listener publishes in answer.
    this.#relay?.([channel, message]);
    this.deliver([channel, message]);
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** To this node's listeners alone. */
  deliver(news: News): void {
    for (const listener of this.#listeners) listener(...news);
  }

  relayThrough(relay: (news: News) => void): void {
    this.#relay = relay;
  }

  /** `catchUp` runs when this node hears the others again, after a time in which it could not. */
  afterGap(catchUp: () => void): void {
    this.#gapListeners.push(catchUp);
  }

  reportGap(): void {
    for (const catchUp of this.#gapListeners) catchUp();
  }
}
