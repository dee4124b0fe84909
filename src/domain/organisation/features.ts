interface Feature {
  name: string;
  isOnByDefault: boolean;
  /** A screen reads the flag, so it is worth offering. Any other flag is only kept. */
  isOffered: boolean;
}

const FEATURES = [
  { name: 'language-selector', isOnByDefault: true, isOffered: true },
  { name: 'CLIENT_NSHA', isOnByDefault: false, isOffered: true },
  { name: 'decimal-doses', isOnByDefault: false, isOffered: false },
  { name: 'participant-database-profile-modal', isOnByDefault: true, isOffered: false },
  { name: 'participant-global-contact-status', isOnByDefault: true, isOffered: false },
  { name: 'participant-modal-accessibility', isOnByDefault: true, isOffered: false },
  { name: 'participant-profile-modal-readonly', isOnByDefault: true, isOffered: false },
  { name: 'participant-qr-code-modal', isOnByDefault: true, isOffered: false },
] as const satisfies readonly Feature[];

export type OfferedFlag = Extract<(typeof FEATURES)[number], { isOffered: true }>['name'];

export const OFFERED_FLAGS: OfferedFlag[] = FEATURES.flatMap((feature) => (feature.isOffered ? [feature.name] : []));

export const DEFAULT_RELEASE_TOGGLES: string[] = FEATURES.filter(({ isOnByDefault }) => isOnByDefault).map(
  ({ name }) => name,
);
