import type { Area } from '../area.ts';

export const boardsArea: Area = { routes: [], menu: [] };
