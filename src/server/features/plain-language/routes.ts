import * as contract from '#contract/plain-language.ts';
import { MIN_DESCRIPTION_LENGTH, readingGrade } from '#domain/plain-language/reading-grade.ts';
import { rewritePlainly } from '#domain/plain-language/rewrite.ts';
import { rewriteByModel } from '#server/adapters/language-model/rewrite.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { afterCommit, route, type Route } from '#server/platform/http/route.ts';
import { readStudy } from '../studies/store.ts';

export const plainLanguageRoutes: Route[] = [
  route(contract.rewriteDescription, async ({ sql, server: { settings } }, { params, query }) => {
    const description = (await readStudy(sql, params.studyId)).description ?? '';
    if (description.length < MIN_DESCRIPTION_LENGTH)
      throw new Problem(409, 'DescriptionTooShort', { min: MIN_DESCRIPTION_LENGTH });
    return afterCommit(async () => {
      const source = settings.LLM_URL ? ('model' as const) : ('rules' as const);
      const text =
        source === 'model' ? await rewriteByModel(settings, description) : rewritePlainly(description, query.length);
      return { text, source, gradeBefore: readingGrade(description), gradeAfter: readingGrade(text) };
    });
  }),
];
