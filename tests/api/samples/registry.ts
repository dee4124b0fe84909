import { fileForm } from '../../support/http.ts';
import { NCT } from '../../support/outside-services.ts';
import { REGISTRY_RECORD } from '../../support/sample-files.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: { nctNumber: async () => NCT.known },
  uploads: {
    readRegistryFile: () => fileForm(JSON.stringify(REGISTRY_RECORD), 'study.json'),
    loadCodeList: () => fileForm('A000    Cholera due to Vibrio cholerae 01, biovar cholerae\n', 'codes.txt'),
  },
} satisfies Samples;
