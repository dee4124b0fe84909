import { SMOKING } from '../../support/forms.ts';
import { fileForm } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default { uploads: { importForms: () => fileForm(JSON.stringify(SMOKING), 'smoking.json') } } satisfies Samples;
