import type { Area } from '../area.ts';

export const participantsArea: Area = { routes: [], menu: [] };
