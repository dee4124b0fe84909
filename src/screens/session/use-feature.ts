import { useOrganisation } from './use-organisation.ts';

export const useFeature = (flag: string): boolean => useOrganisation().releaseToggles.includes(flag);
