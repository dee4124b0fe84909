import { addCourse, addHandbook, assignTo } from '../../support/learning.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

async function plantCourse(tenant: any, ids: Record<string, string>) {
  ids.courseItem ??= await addHandbook(tenant);
  return addCourse(tenant, { itemIds: [ids.courseItem] });
}

export default {
  records: {
    courseId: async (tenant, ids) => (await plantCourse(tenant, ids)).courseId,
    courseAssignmentId: async (tenant, ids) => assignTo(tenant, await plantCourse(tenant, ids), tenant.admin),
  },
  values: {
    addCourse: ({ courseId, courseItem }: any) => ({ title: `After ${courseId}`, minutes: 5, itemIds: [courseItem] }),
    assignCourse: ({ userId }: any) => ({ userIds: [userId] }),
    openCourseMaterial: ({ courseItem }: any) => ({ itemId: courseItem }),
  },
} satisfies Samples;
