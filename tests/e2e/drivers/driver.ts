import type { Page } from '@playwright/test';
import type { Path, PathStep } from '../../../scripts/paths/generate.ts';
import type { Tenant } from '../../support/tenant.ts';

export interface Stage {
  page: Page;
  tenant: Tenant;
  /** Opens an address under /crm, already signed in as the tenant's recruiter. */
  open: (address: string) => Promise<void>;
  /** The steps after the one in hand, for what must be arranged beforehand, such as the content of a file. */
  ahead: () => PathStep[];
}

type Act = (step: PathStep) => Promise<unknown>;

/** How one workflow is performed in a browser, and what its states look like. It never reads the actor. */
export interface Driver {
  /** By the registry's phrase. */
  starts: Record<Path['start'], () => Promise<unknown>>;
  events: Record<string, Act>;
  /** By call, then by the registry's phrase for its outcome. The call's request is waiting at a `Gate`. */
  calls: Record<string, Record<string, Act>>;
  delays?: Record<string, Act>;
  /** For an event that a guard refuses: asserts that the screen does not offer it. */
  refusals?: Record<string, Act>;
  /** Asserts what a state shows, given the step that led to it. */
  states: Record<string, (step?: PathStep) => Promise<unknown>>;
  /** By step label, why a browser cannot produce it. The replay ends there, once the step's refusal has been asserted. */
  notInBrowser?: Record<string, string>;
  /** A path may end in mid-call: this sees the call out, and checks what the server then holds. */
  afterwards?: (state: string) => Promise<unknown>;
}

/** It must only describe: nothing happens until a start is called. */
export type DriverFactory = (stage: Stage) => Driver;

export const UNREACHABLE = 'The server could not be reached';

export const alert = (page: Page, text: string | RegExp) => page.getByRole('alert').filter({ hasText: text });
