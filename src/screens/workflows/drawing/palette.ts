const light = {
  paper: '#ffffff',
  text: '#1a1d2b',
  quietText: '#565d6d',
  line: '#3f465a',
  quietLine: '#8a91a3',
  failure: '#b0352f',
  failureLine: '#cf7f7a',
  guard: '#7a5200',
  state: '#f0f2fd',
  stateBorder: '#6678de',
  parent: '#fafbfe',
  lit: '#fdeeb0',
  litBorder: '#a86f00',
  figure: '#3446a8',
};

export type Palette = typeof light;

const dark: Palette = {
  paper: '#1b1d24',
  text: '#e4e6ed',
  quietText: '#b1b6c4',
  line: '#c3c7d3',
  quietLine: '#7d8396',
  failure: '#ffa8a3',
  failureLine: '#b06a66',
  guard: '#ecc879',
  state: '#272c47',
  stateBorder: '#8797ec',
  parent: '#20222c',
  lit: '#4d3f0c',
  litBorder: '#f9d247',
  figure: '#b9c3f9',
};

/** Plain colours, not variables, so that an exported chart looks the same in any program. */
export const PALETTES = { light, dark };
