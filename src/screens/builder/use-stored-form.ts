import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type { Form, FormVersion } from '#domain/forms/form.ts';
import { formQuery, formTagsQuery, formVersionQuery } from '#services/forms.ts';

export const useStoredForm = (formId: string): UseQueryResult<Form> => useQuery(formQuery(formId));

export const useStoredVersion = (
  formId: string,
  formVersionId: string,
): UseQueryResult<FormVersion & { json: FormDefinition }> => useQuery(formVersionQuery(formId, formVersionId));

export const useFormTags = (): string[] => useQuery(formTagsQuery).data ?? [];
