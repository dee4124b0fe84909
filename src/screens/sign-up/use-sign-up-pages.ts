import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import * as contract from '#contract/public-sign-up.ts';
import { contentLanguageOf } from '#domain/organisation/content-languages.ts';
import { call } from '#services/api-client.ts';
import { useSignUp, type SignUpFlow } from './use-sign-up.ts';

interface SignUpScreen<Page> {
  page: UseQueryResult<Page>;
  flow: SignUpFlow;
}

export function useAgreementPage(
  customUrl: string,
  token: string,
): SignUpScreen<contract.SignUpPage> & { link: UseQueryResult<{ firstName: string | null }> } {
  const language = contentLanguageOf(useTranslation().i18n.language);
  const params = { customUrl };
  const page = useQuery({
    queryKey: ['signUp', customUrl, language],
    queryFn: ({ signal }) => call(contract.getAgreementPage, { params, query: { language }, signal }),
    placeholderData: keepPreviousData,
  });
  const link = useQuery({
    queryKey: ['personalLink', token],
    queryFn: ({ signal }) => call(contract.openAgreementLink, { params, body: { token }, signal }),
    enabled: token !== '',
    staleTime: Infinity,
  });
  const flow = useSignUp({
    page: page.data,
    asksDetails: token === '',
    mustAgree: true,
    submit: ({ statementId = '', ...signUp }) =>
      token
        ? call(contract.agreeByLink, { params, body: { token, statementId } })
        : call(contract.agreeAsVisitor, { params, body: { ...signUp, statementId } }),
  });
  return { page, link, flow };
}

export function useVolunteerPage(studyId: string): SignUpScreen<OutputOf<typeof contract.getVolunteerPage>> {
  const language = contentLanguageOf(useTranslation().i18n.language);
  const params = { studyId };
  const page = useQuery({
    queryKey: ['signUp', studyId, language],
    queryFn: ({ signal }) => call(contract.getVolunteerPage, { params, query: { language }, signal }),
    placeholderData: keepPreviousData,
  });
  const flow = useSignUp({
    page: page.data,
    asksDetails: true,
    mustAgree: false,
    submit: (body) => call(contract.volunteer, { params, body }),
  });
  return { page, flow };
}
