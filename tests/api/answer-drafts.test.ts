import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { addSubmission } from '../support/submissions.ts';

test("a form's unsaved changes are locked with its person", async () => {
  const tenant = await createTenant();
  const { submissionId, participantId } = await addSubmission(tenant);
  const address = `~/draft?name=submission.${submissionId}`;
  const draft = { unsaved: [{ name: 'packs', before: 2, after: 1 }] };
  await succeeded(tenant.coordinator.put(address, draft));
  expect(await succeeded(tenant.coordinator.get(address))).toEqual(draft);
  await tenant.sql('update participants set restricted_profile = true where id = $1', participantId);
  expect(await succeeded(tenant.coordinator.get(address))).toBeNull();
});
