import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/portal-consent.ts';
import { callPortal, downloadFromPortal } from './portal-client.ts';
import { ON_EVERY_RETURN } from './portal.ts';
import { queryClient, refresh } from './query-client.ts';

export const ownConsentQuery: UseQueryOptions<contract.OwnConsent> = {
  queryKey: ['portal', 'consent'],
  queryFn: () => callPortal(contract.getOwnConsent, {}),
  ...ON_EVERY_RETURN,
};

/** A refusal may mean that the study team has changed something, so the page is read again either way. */
const decided = (deciding: Promise<contract.OwnConsent>): Promise<void> =>
  deciding
    .then((consent) => void queryClient.setQueryData(ownConsentQuery.queryKey, consent))
    .finally(() => void refresh('portal'));

export const signConsent = (body: contract.ConsentSignature): Promise<void> =>
  decided(callPortal(contract.signConsent, { body }));

export const declineConsent = (): Promise<void> => decided(callPortal(contract.declineConsent, {}));

export const saveConsentCopy = (consentId: string): Promise<void> =>
  downloadFromPortal(contract.getOwnConsentPdf, { params: { consentId } });
