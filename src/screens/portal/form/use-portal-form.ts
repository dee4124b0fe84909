import { useEffect, useRef, useState } from 'react';
import type { Answers } from '#domain/forms/answer.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type { FormContext } from '#domain/forms/functions.ts';
import { portalSession } from '#services/portal-session.ts';
import { FormModel } from '../../survey/form-model.ts';
import { useMe } from '../use-me.ts';

/**
 * A form whose answers outlast a reload, a dropped connection and a session's end, until `forgetDraft`.
 * Key the component by `name`.
 */
export function usePortalForm(
  name: string,
  definition: FormDefinition,
  context: FormContext,
  answers: Answers = {},
): { form: FormModel; forgetDraft: () => void } {
  const { firstName, lastName, studyName } = useMe();
  // Two people may enter in one tab, one after the other.
  const draftName = [name, firstName, lastName, studyName].join();
  const [form] = useState(
    () => new FormModel(definition, (portalSession.draft(draftName) as Answers | null) ?? answers, context),
  );
  const isSent = useRef(false);
  useEffect(() => {
    const keep = (typed: Answers): void => portalSession.keepDraft(draftName, isSent.current ? null : typed);
    const opened = JSON.stringify(form.settledAnswers());
    const keepTyping = (): void => {
      const typed = form.readAnswers();
      if (JSON.stringify(typed) !== opened) keep(typed);
    };
    const stop = form.onAnswered(() => keep(form.settledAnswers()));
    addEventListener('pagehide', keepTyping);
    return () => {
      keepTyping();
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
