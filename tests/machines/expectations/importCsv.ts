import type { Stories } from '../expectations.test.ts';

const START = 'the import screen is open';
const CHOOSE = 'choose → reading';
const PREVIEW = 'preview: finds new people and a duplicate → reviewing';
const ADJUST = "adjust: a column's field → reading";
const IMPORT = [CHOOSE, PREVIEW, 'import → importing'];
const OVER_LIMIT = [CHOOSE, 'preview: finds too many rows → offeringBatches'];
const UNCANCELLED = [...IMPORT, 'cancel → cancelling', 'withdraw: gets no answer → cancelFailed'];

export default {
  'a file is previewed before it is imported': [
    START,
    ...IMPORT,
    'submit: succeeds → imported',
    'nextBatch → imported',
    'startOver → choosing',
  ],
  'changing a column previews the file again': [
    START,
    CHOOSE,
    PREVIEW,
    ADJUST,
    ADJUST,
    PREVIEW,
    'nextBatch → reviewing',
    'startOver → choosing',
  ],
  'duplicates are skipped unless they are picked': [
    START,
    CHOOSE,
    'preview: finds only duplicates → reviewing',
    'import → reviewing',
    'pickDuplicates: add them all → reviewing',
    'import → importing',
  ],
  'unrecognised headers are asked about': [
    START,
    CHOOSE,
    'preview: finds no name column → mappingColumns',
    ADJUST,
    'startOver → choosing',
  ],
  'the question of headers can be given up': [
    START,
    CHOOSE,
    'preview: finds no name column → mappingColumns',
    'startOver → choosing',
  ],
  'an unreadable file makes way for another': [START, CHOOSE, 'preview: cannot read the file → unreadable', CHOOSE],
  'a failed preview is retried or given up': [
    START,
    CHOOSE,
    'preview: gets no answer → readFailed',
    'retry → reading',
    'preview: gets no answer → readFailed',
    'startOver → choosing',
  ],
  'a file over the limit goes in batches, to the last': [
    START,
    ...OVER_LIMIT,
    'sendInBatches → reading',
    PREVIEW,
    'import → importing',
    'submit: succeeds → imported',
    'nextBatch → reading',
    PREVIEW,
    'nextBatch → reviewing',
  ],
  'a batch can be passed over': [START, ...OVER_LIMIT, 'sendInBatches → reading', PREVIEW, 'nextBatch → reading'],
  'batches can be declined': [START, ...OVER_LIMIT, 'startOver → choosing'],
  'an import without an answer is retried, or withdrawn': [
    START,
    ...IMPORT,
    'submit: gets no answer → importFailed',
    'retry → importing',
    'submit: gets no answer → importFailed',
    'cancel → cancelling',
    'withdraw: succeeds → reviewing',
  ],
  'a cancellation that fails is retried': [START, ...UNCANCELLED, 'retry → cancelling'],
  'a cancellation that fails can be left': [START, ...UNCANCELLED, 'startOver → choosing'],
} satisfies Stories;
