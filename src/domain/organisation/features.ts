const FEATURES = [
  { name: 'language-selector', isOnByDefault: true },
  { name: 'CLIENT_NSHA', isOnByDefault: false },
  { name: 'study-document-library', isOnByDefault: false },
  { name: 'decimal-doses', isOnByDefault: false },
  { name: 'study-dashboard', isOnByDefault: false },
  { name: 'study-announcements', isOnByDefault: false },
  { name: 'participant-database-profile-modal', isOnByDefault: true },
  { name: 'participant-global-contact-status', isOnByDefault: true },
  { name: 'participant-modal-accessibility', isOnByDefault: true },
  { name: 'participant-profile-modal-readonly', isOnByDefault: true },
  { name: 'participant-qr-code-modal', isOnByDefault: true },
] as const;

/** One that has an effect, so it is worth offering. Any other flag is only kept. */
export type OfferedFlag = (typeof FEATURES)[number]['name'];

export const OFFERED_FLAGS: OfferedFlag[] = FEATURES.map(({ name }) => name);

export const DEFAULT_RELEASE_TOGGLES: string[] = FEATURES.filter(({ isOnByDefault }) => isOnByDefault).map(
  ({ name }) => name,
);
