import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type * as z from 'zod';
import * as contract from '#contract/accounts.ts';
import { check, type FieldFault } from '#domain/platform/faults.ts';
import { foundingSchema, type Founding } from '#domain/users/founding.ts';
import { newPassword as passwordRule } from '#domain/users/password.ts';
import * as accounts from '#services/accounts.ts';
import { useAccountSetup, type AccountSetup } from './use-account-setup.ts';

export type NewPassword = Record<'newPassword' | 'confirmation', string>;
type Passwords = NewPassword & { currentPassword: string };

/** What the confirmation page says. It travels in the history's state. */
export interface Success {
  outcome: 'ready' | 'founded' | 'mailed' | 'notMailed';
  orgId?: string;
}

const NO_NEW_PASSWORD = { newPassword: '', confirmation: '' };
const NO_PASSWORDS = { ...NO_NEW_PASSWORD, currentPassword: '' };

function faultsIn(schema: z.ZodType, values: unknown): FieldFault[] {
  const checked = check(schema, values);
  return checked.ok ? [] : checked.faults;
}

const newPasswordFaults = ({ newPassword, confirmation }: NewPassword): FieldFault[] => [
  ...faultsIn(passwordRule, newPassword).map((fault) => ({ ...fault, field: 'newPassword' })),
  ...(newPassword === confirmation ? [] : [{ field: 'confirmation', code: 'PasswordsDiffer' as const }]),
];

function useFinish(): (success: Success | 'passwordChanged') => void {
  const [, navigate] = useLocation();
  return (state) =>
    navigate(state === 'passwordChanged' ? '/change-password-success' : '/intermediate-success-page', {
      replace: true,
      state,
    });
}

export function useLinkPage(fragment: string): AccountSetup<accounts.OpenedLink, Passwords> {
  const { i18n } = useTranslation();
  const token = fragment || accounts.pendingToken();
  return useAccountSetup<accounts.OpenedLink, Passwords, Success | 'passwordChanged'>({
    open: async () => ({ found: await accounts.openLink(token) }),
    initialValues: NO_PASSWORDS,
    faultsOf: (values, { asksFor }) => {
      if (asksFor === 'newPassword') return newPasswordFaults(values);
      return asksFor === 'currentPassword' && !values.currentPassword ? [{ field: asksFor, code: 'Required' }] : [];
    },
    save: async (values, link) => {
      const { asksFor, purpose, orgId } = link;
      if (asksFor === 'accessToken') await accounts.redeemWithIdentity(token, link, i18n.language);
      else await accounts.redeemWithPassword(token, asksFor, values[asksFor]);
      return purpose === 'signIn' && asksFor === 'newPassword' ? 'passwordChanged' : { outcome: 'ready', orgId };
    },
    onFinished: useFinish(),
  });
}

export function useForgotPassword(): AccountSetup<null, { email: string }> {
  const { i18n } = useTranslation();
  return useAccountSetup<null, { email: string }, Success>({
    open: () => Promise.resolve({ found: null }),
    initialValues: { email: '' },
    faultsOf: (values) => faultsIn(contract.requestPasswordReset.body, values),
    save: async ({ email }) => {
      const { isMailConfigured } = await accounts.requestPasswordReset(email, i18n.language === 'fr' ? 'fr' : 'en');
      return { outcome: isMailConfigured ? 'mailed' : 'notMailed' };
    },
    onFinished: useFinish(),
  });
}

export function useChangePassword(): AccountSetup<null, Passwords & { email: string }> {
  const finish = useFinish();
  return useAccountSetup<null, Passwords & { email: string }, void>({
    open: async () => ({ found: null, values: { email: await accounts.signedInEmail() } }),
    initialValues: { ...NO_PASSWORDS, email: '' },
    faultsOf: ({ confirmation, ...values }) => [
      ...faultsIn(contract.changePassword.body, values),
      ...newPasswordFaults({ ...values, confirmation }),
    ],
    save: ({ email, currentPassword, newPassword }) => accounts.changePassword({ email, currentPassword, newPassword }),
    onFinished: () => finish('passwordChanged'),
  });
}

export function useFirstRun(token: string): AccountSetup<{ isFederated: boolean }, Founding & NewPassword> {
  const [, navigate] = useLocation();
  const finish = useFinish();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return useAccountSetup({
    open: async () => ({ found: await accounts.readFirstRun(token) }),
    initialValues: {
      organisationName: '',
      siteName: '',
      timeZone,
      firstName: '',
      lastName: '',
      email: '',
      ...NO_NEW_PASSWORD,
    },
    faultsOf: ({ newPassword, confirmation, ...founding }, { isFederated }) => [
      ...faultsIn(foundingSchema, founding),
      ...(isFederated ? [] : newPasswordFaults({ newPassword, confirmation })),
    ],
    save: (values) =>
      accounts.finishFirstRun({
        ...foundingSchema.strip().parse(values),
        token,
        newPassword: values.newPassword || undefined,
      }),
    onFinished: ({ orgId, invitationToken }) =>
      invitationToken
        ? navigate(`/inviteAccepted#${invitationToken}`, { replace: true })
        : finish({ outcome: 'founded', orgId }),
  });
}
