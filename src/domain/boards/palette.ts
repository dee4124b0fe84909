/** Each pair is legible either way round, since dark mode swaps them. */
export const PALETTE = {
  grey: { textColor: '#374151', backgroundColor: '#e5e7eb' },
  blue: { textColor: '#1e40af', backgroundColor: '#dbeafe' },
  violet: { textColor: '#5b21b6', backgroundColor: '#ede9fe' },
  pink: { textColor: '#9d174d', backgroundColor: '#fce7f3' },
  red: { textColor: '#991b1b', backgroundColor: '#fee2e2' },
  amber: { textColor: '#854d0e', backgroundColor: '#fef3c7' },
  green: { textColor: '#166534', backgroundColor: '#dcfce7' },
  teal: { textColor: '#115e59', backgroundColor: '#ccfbf1' },
};
export type Colour = keyof typeof PALETTE;
export const COLOURS = Object.keys(PALETTE) as Colour[];

export const colourOf = ({ textColor }: { textColor: string }): Colour =>
  COLOURS.find((colour) => PALETTE[colour].textColor === textColor) ?? 'grey';
