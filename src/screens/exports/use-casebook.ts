import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'wouter';
import type { Casebook } from '#domain/exports/casebook.ts';
import { casebookQuery } from '#services/exports.ts';

interface CasebookView {
  participantId: string;
  query: UseQueryResult<Casebook>;
  identifiers: boolean;
  history: boolean;
  show: (part: 'identifiers' | 'history', isShown: boolean) => void;
}

export function useCasebook(): CasebookView {
  const { studyId, participantId } = useParams<{ studyId: string; participantId: string }>();
  const [address, setAddress] = useSearchParams();
  const language = useTranslation().i18n.language === 'fr' ? 'fr' : 'en';
  const identifiers = address.get('identifiers') === 'true';
  return {
    participantId,
    query: useQuery(casebookQuery({ studyId, participantId }, { identifiers, language })),
    identifiers,
    history: address.get('history') !== 'false',
    show: (part, isShown) => setAddress({ ...Object.fromEntries(address), [part]: String(isShown) }, { replace: true }),
  };
}
