import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ParticipantLanguage } from '#domain/digital/invite.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { setPreferences } from '#services/portal.ts';
import { useAct } from './use-act.ts';

let chosenHere: ParticipantLanguage | undefined;

/** The language on record applies, until the person chooses one here. That is then recorded, for their messages too. */
export function useLanguage(recorded: ParticipantLanguage | undefined): {
  other: ParticipantLanguage;
  switchOver: () => void;
  failure: Failure | null;
} {
  const { i18n } = useTranslation();
  const saving = useAct((language: ParticipantLanguage) => setPreferences({ language }));
  const agree = useEffectEvent((language: ParticipantLanguage) => {
    if (!chosenHere) void i18n.changeLanguage(language);
    else if (chosenHere !== language) saving.run(chosenHere);
  });
  useEffect(() => {
    if (recorded) agree(recorded);
  }, [recorded]);
  const other = i18n.language === 'fr' ? 'en' : 'fr';
  return {
    other,
    switchOver: () => {
      rememberChoice(other);
      void i18n.changeLanguage(other);
      if (recorded) saving.run(other);
    },
    failure: saving.failure?.code === 'PreviewOnly' ? null : saving.failure,
  };
}

function rememberChoice(language: ParticipantLanguage): void {
  chosenHere = language;
}
