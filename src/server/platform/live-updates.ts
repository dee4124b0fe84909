type Listener = (channel: string, message: unknown) => void;

/** News on it makes each of the account's connections check its access at once. No client can subscribe to it. */
export const accessChannel = (accountId: string): string => `access/${accountId}`;

/** Carries news of committed changes to the connections of this server. Messages hold ids, never participant details. */
export class LiveUpdates {
  readonly #listeners = new Set<Listener>();

  publish(channel: string, message: unknown): void {
    for (const listener of this.#listeners) listener(channel, message);
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
