import { succeeded } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    optionId: async ({ admin, studyId }) =>
      (await succeeded(admin.post(`~/study/${studyId}/board-options`, { list: 'source', title: 'Radio' }))).id,
  },
  values: {
    addBoardOption: () => ({ list: 'source' }),
    moveCardToColumn: ({ cardId }) => ({ columnId: cardId }),
    moveConductCard: ({ cardId }) => ({ columnId: cardId }),
  },
} satisfies Samples;
