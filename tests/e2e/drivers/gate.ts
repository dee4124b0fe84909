import { expect, type Page, type Route } from '@playwright/test';

/** Holds a call's real requests at the network, so that the state which waits for it can be seen. */
export class Gate {
  #waiting: Route[] = [];
  #isShut = true;
  #isInstalled = false;

  constructor(
    private readonly page: Page,
    private readonly address: Parameters<Page['route']>[0],
    private readonly method?: string,
  ) {}

  async shut() {
    this.#isShut = true;
    if (this.#isInstalled) return;
    this.#isInstalled = true;
    await this.page.route(this.address, async (route) => {
      if (this.#isShut && (!this.method || route.request().method() === this.method)) this.#waiting.push(route);
      else await route.fallback();
    });
  }

  /** Lets through what waits, and all that follows. */
  async open() {
    this.#isShut = false;
    await Promise.all(this.#waiting.splice(0).map((route) => route.continue()));
  }

  /** For requests that the page is about to abandon. */
  forget() {
    this.#waiting = [];
  }

  async expectWaiting() {
    await expect
      .poll(() => this.#waiting.length, { message: 'The request should have been sent', intervals: [20] })
      .toBeGreaterThan(0);
  }

  expectUnused() {
    expect(this.#waiting.map((route) => route.request().url())).toEqual([]);
  }

  async take() {
    await this.expectWaiting();
    return this.#waiting.shift()!;
  }

  /** The server gets the request, and the page its answer. */
  async pass() {
    const route = await this.take();
    await route.continue();
    await route.request().response();
  }

  /** The request never reaches the server. */
  async drop() {
    await (await this.take()).abort();
  }

  /** The server does the work, and its answer never arrives. */
  async loseAnswer() {
    const route = await this.take();
    expect((await route.fetch()).ok()).toBe(true);
    await route.abort();
  }
}
