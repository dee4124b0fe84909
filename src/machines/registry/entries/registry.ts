import { plainLanguageMachine } from '../../workflows/registry/plain-language.ts';
import { registryPrefillMachine } from '../../workflows/registry/registry-prefill.ts';
import { NO_ANSWER, register, succeeds } from '../entry.ts';

const ANSWERS = { succeeds: succeeds(), 'gets no answer': NO_ANSWER };

export const registryPrefill = register(registryPrefillMachine, {
  kind: 'workflow',
  starts: { 'a new study is open': undefined },
  events: { lookUp: { 'a known id': { nctId: 'NCT00000001' } }, chooseFile: { 'one record': { file: null } } },
  calls: { read: ANSWERS },
});

export const plainLanguage = register(plainLanguageMachine, {
  kind: 'workflow',
  starts: {
    'a study has no plain-language text': { hasSaved: false, hasUnsaved: false },
    'a study has a saved plain-language text': { hasSaved: true, hasUnsaved: false },
  },
  calls: { generate: ANSWERS, save: ANSWERS, replaceIntroduction: ANSWERS },
});
