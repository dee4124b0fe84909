import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OwnConsent } from '#contract/portal-consent.ts';
import { ownConsentQuery, saveConsentCopy } from '#services/portal-consent.ts';
import { useAct, type Act } from '../use-act.ts';

export const useOwnConsent = (): UseQueryResult<OwnConsent> => useQuery(ownConsentQuery);
export const useConsentCopy = (consentId: string): Act => useAct(() => saveConsentCopy(consentId));
