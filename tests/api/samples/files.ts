import { fileForm, succeeded } from '../../support/http.ts';
import { PNG } from '../../support/sample-files.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const image = () => fileForm(PNG, 'logo.png');

export default {
  records: {
    fileId: async ({ admin }) => (await succeeded(admin.post('~/file', image()))).fileId,
    messageId: async ({ sql }) =>
      (
        await sql(
          "insert into mail (recipient, subject, body, status) values ('a@b.test', 's', 'b', 'sent') returning id",
        )
      )[0].id,
  },
  uploads: { uploadMedia: image },
  publicCalls: ['getMedia', 'getSignedFile'],
} satisfies Samples;
