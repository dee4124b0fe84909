/** Gives every try of the same request one idempotency key, so that the server acts once even if an answer is lost. */
export class Attempt {
  #content = '';
  #key = '';

  keyFor(request: unknown): string {
    const content = JSON.stringify(request);
    if (content !== this.#content) this.#key = crypto.randomUUID();
    this.#content = content;
    return this.#key;
  }

  /** After a success, the same request is a new act. */
  finish(): void {
    this.#content = '';
  }
}
