import { importForms } from '#contract/form-import.ts';
import { readForms } from '#domain/form-import/read-forms.ts';
import { describeFault, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { insertForm } from '../forms/edit.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';

export const formImportRoutes: Route[] = [
  route(importForms, async (scope, { file, query: { dryRun, studyId = null } }) => {
    await requireOpenStudy(scope.sql, studyId);
    const { value, fault } = readForms(file.bytes, file.name);
    if (fault) throw new Problem(422, fault.code, fault.params);
    const forms = [];
    for (const { name, json } of value.forms) {
      const stored = dryRun ? undefined : await insertForm(scope, { name, studyId, definition: json });
      forms.push({ name, json, formId: stored?.formId ?? null });
    }
    const warnings = value.warnings.map((warning) => ({
      ...warning,
      message: [warning, ...(warning.cause ? [warning.cause] : [])].map((one) => describeFault(one).message).join(' '),
    }));
    return { forms, warnings };
  }),
];
