import type { Visit } from '#domain/exports/study-data.ts';

/** The one source of the visits that CSV, ODM and the casebook name, by a submission's `visit_id`. */
export const studyVisits = (): Map<string | null, Visit> => new Map([[null, { key: 'none', name: '' }]]);
