import { useLocalStorage } from '@mantine/hooks';
import type { OfferedFlag } from '#domain/organisation/features.ts';
import { mayOverrideFlags } from '#domain/organisation/rights.ts';
import { useAccount } from './use-account.ts';
import { useOrganisation } from './use-organisation.ts';

interface LocalFlags {
  /** The overrides count only while this is on. */
  isExperimental?: boolean;
  overrides?: Partial<Record<OfferedFlag, boolean>>;
}

export function useLocalFlags(): [LocalFlags, (flags: LocalFlags) => void] {
  const [flags, setFlags] = useLocalStorage<LocalFlags | null>({
    key: 'trialhead.flags',
    getInitialValueInEffect: false,
  });
  return [flags ?? {}, setFlags];
}

/** As released to the organisation, unless a developer has overridden it in this browser. */
export function useFeature(flag: OfferedFlag): boolean {
  const { releaseToggles } = useOrganisation();
  const { may } = useAccount();
  const [{ isExperimental, overrides }] = useLocalFlags();
  const override = isExperimental && may(mayOverrideFlags) ? overrides?.[flag] : undefined;
  return override ?? releaseToggles.includes(flag);
}
