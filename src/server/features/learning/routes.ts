import * as courses from '#contract/courses.ts';
import * as learning from '#contract/learning.ts';
import { allows } from '#domain/access/permissions.ts';
import { MAY_VIEW_COURSES } from '#domain/learning/rights.ts';
import { administrationOf, readPlatformCourses } from '#server/adapters/learning/moodle.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { afterCommit, route, type Route } from '#server/platform/http/route.ts';
import { auditedLink } from '../files/documents.ts';
import { readFile } from '../files/download.ts';
import { assign, readLearners, withdraw } from './assign.ts';
import { mailAssignments } from './assignment-mail.ts';
import { drawCertificate } from './certificate.ts';
import { itemChoices, learnerChoices, quizChoices, studyChoices } from './choices.ts';
import { editCourse, findCourses, hideCourse, insertCourse, readCourse } from './courses.ts';
import { finish, openMaterial, readCoursework } from './coursework.ts';
import { keepPlatformCourses, pageOfCourses, readAssigned } from './my-courses.ts';

const emailOf = async ({ sql, member }: Scope): Promise<string> =>
  (await sql.selectFrom('users').select('email').where('id', '=', member.userId).executeTakeFirstOrThrow()).email;

export const learningRoutes: Route[] = [
  route(learning.listMyCourses, async (scope, { query }) => {
    const { settings } = scope.server;
    const assigned = await readAssigned(scope);
    if (!settings.MOODLE_URL) return pageOfCourses(assigned, query);
    const email = await emailOf(scope);
    return afterCommit(async () => {
      const read = await readPlatformCourses(settings, email);
      return pageOfCourses(
        [...assigned, ...(await scope.readLater((later) => keepPlatformCourses(later, read)))],
        query,
      );
    });
  }),

  route(learning.getCoursework, (scope, { params }) => readCoursework(scope, params.courseAssignmentId)),

  route(learning.openCourseMaterial, async (scope, { params, body }) => {
    const file = await readFile(scope.sql, await openMaterial(scope, params.courseAssignmentId, body.itemId));
    return auditedLink(scope, file, body.purpose, { recordType: 'library_items', recordId: body.itemId });
  }),

  route(learning.finishCourse, (scope, { params, body }) => finish(scope, params.courseAssignmentId, body)),

  route(
    learning.getCertificate,
    async ({ sql, member, audit }, { params: { courseAssignmentId: recordId }, query }) => {
      const { certificate } = found(
        await sql
          .selectFrom('courseAssignments')
          .select('certificate')
          .where('id', '=', recordId)
          .$if(!allows(member.grants, MAY_VIEW_COURSES), (own) => own.where('userId', '=', member.userId))
          .executeTakeFirst(),
      );
      if (!certificate) throw new Problem(409, 'CourseNotFinished');
      audit({ action: 'export', recordType: 'course_assignments', recordId });
      return afterCommit(async () => ({
        fileName: `certificate-${certificate.finishedOn}.pdf`,
        content: await drawCertificate(certificate, recordId, query.language),
      }));
    },
  ),

  route(courses.listCourses, (scope, { query }) => findCourses(scope, query)),

  route(courses.getCourseChoices, async (scope, { query: { studyId = null } }) => ({
    studies: await studyChoices(scope.sql),
    items: await itemChoices(scope, studyId),
    quizzes: await quizChoices(scope.sql, studyId),
    learners: await learnerChoices(scope.sql, studyId),
  })),

  route(courses.addCourse, (scope, { body }) => insertCourse(scope, body)),

  route(courses.updateCourse, (scope, { params, body: { version, ...edits } }) =>
    editCourse(scope, params.courseId, version, edits),
  ),

  route(courses.deleteCourse, async (scope, { params }) => {
    await hideCourse(scope, params.courseId);
    return null;
  }),

  route(courses.listLearners, async (scope, { params }) =>
    readLearners(scope.sql, (await readCourse(scope, params.courseId)).courseId),
  ),

  route(courses.assignCourse, async (scope, { params, body }) => {
    await mailAssignments(scope, await assign(scope, params.courseId, body.userIds, body.dueDate ?? null));
    return readLearners(scope.sql, params.courseId);
  }),

  route(courses.withdrawCourseAssignment, async ({ sql }, { params }) => {
    await withdraw(sql, params.courseAssignmentId);
    return null;
  }),

  route(courses.getLearningPlatform, async (scope) => {
    const { settings } = scope.server;
    if (!settings.MOODLE_URL) return { url: null, frameUrl: null };
    const email = await emailOf(scope);
    return afterCommit(() => administrationOf(settings, email, !scope.member.isScript));
  }),
];
