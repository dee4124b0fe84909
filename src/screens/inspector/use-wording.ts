import { useTranslation } from 'react-i18next';
import type { Sighting } from '#machines/inspection/sightings.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { findEntry } from '#machines/registry/registry.ts';
import { wordsForState, wordsForTrigger } from '#machines/registry/wording.ts';

export interface SightingWords {
  entry: Entry | undefined;
  title: string;
  state: string;
  /** Empty when the actor started or stopped. */
  trigger: string;
}

export function useWording(): (sighting: Sighting) => SightingWords {
  const { t } = useTranslation('workflows');
  return ({ machine, state, trigger }) => {
    const wording = t(machine, { returnObjects: true });
    return {
      entry: findEntry(machine),
      title: wording.title,
      state: wordsForState(wording, state).name,
      trigger: trigger ? wordsForTrigger(wording, trigger) : '',
    };
  };
}
