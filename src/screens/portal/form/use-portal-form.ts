import { useEffect, useRef, useState } from 'react';
import type { Answers } from '#domain/forms/answer.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type { FormContext } from '#domain/forms/functions.ts';
import { portalSession } from '#services/portal-session.ts';
import { FormModel } from '../../survey/form-model.ts';

/**
 * A form whose answers outlast a reload, a dropped connection and a session's end, until `forgetDraft`.
 * `draftName` must hold an id that is this person's alone. Key the component by it.
 */
export function usePortalForm(
  draftName: string,
  definition: FormDefinition,
  context: FormContext,
  answers: Answers = {},
): { form: FormModel; forgetDraft: () => void } {
  const [form] = useState(
    () => new FormModel(definition, (portalSession.draft(draftName) as Answers | null) ?? answers, context),
  );
  const isSent = useRef(false);
  useEffect(() => {
    const keep = (typed: Answers): void => portalSession.keepDraft(draftName, isSent.current ? null : typed);
    const keepTyping = (): void => keep(form.readAnswers());
    const stop = form.onAnswered(() => keep(form.settledAnswers()));
    addEventListener('pagehide', keepTyping);
    return () => {
      stop();
      removeEventListener('pagehide', keepTyping);
    };
  }, [form, draftName]);
  return {
    form,
    forgetDraft: () => {
      isSent.current = true;
      portalSession.keepDraft(draftName, null);
    },
  };
}
