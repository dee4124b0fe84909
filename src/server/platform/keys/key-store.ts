/** Holds the keys and the audit trail's heads, outside the database and shared by every node. */
export interface KeyStore {
  names: () => Promise<string[]>;
  read: (name: string) => Promise<string | undefined>;
  /** After a crash the entry holds either its old content or its new one. */
  write: (name: string, content: string) => Promise<void>;
}
