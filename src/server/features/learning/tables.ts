import type { Generated } from 'kysely';
import type { Answers } from '#domain/forms/answer.ts';
import type { Certificate, CourseState } from '#domain/learning/course.ts';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    courses: VersionedColumns &
      Record<'studyId' | 'description' | 'quizFormId', string | null> & {
        title: string;
        minutes: number;
        itemIds: Generated<string[]>;
        passMark: Generated<number>;
        deletedAt: Instant | null;
      };
    courseAssignments: RecordColumns & {
      courseId: string;
      studyId: string | null;
      userId: string;
      state: Generated<CourseState>;
      dueOn: string | null;
      openedItemIds: Generated<string[]>;
      finishedAt: Instant | null;
      certificate: Json<Certificate> | null;
      withdrawnAt: Instant | null;
    };
    quizAttempts: RecordColumns & {
      assignmentId: string;
      studyId: string | null;
      formVersionId: string;
      answers: Json<Answers>;
      score: number;
      isPassed: boolean;
    };
  }
}
