import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    // Written directly, because the sample study is not digital.
    articleId: async ({ sql, studyId }) =>
      (
        await sql(
          `insert into education_articles (study_id, title, body, position) values ($1, 'Visits', 'Text', 0) returning id`,
          studyId,
        )
      )[0].id,
  },
} satisfies Samples;
