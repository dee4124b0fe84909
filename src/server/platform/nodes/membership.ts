/** A node's place among those that share its database. */
export interface Membership {
  /** Whether it hears the other nodes. */
  readonly isLinked: boolean;
  /** One node at a time leads, and does the work that recurs. */
  readonly isLeader: boolean;
  leave: () => Promise<void>;
}

/** The embedded database has one node. */
export const ALONE: Membership = { isLinked: true, isLeader: true, leave: () => Promise.resolve() };
