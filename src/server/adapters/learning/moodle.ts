import * as z from 'zod';
import type { CourseState } from '#domain/learning/course.ts';
import { isStorableText } from '#domain/platform/text.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Settings } from '#server/platform/settings.ts';
import { callOutside } from '../outside-call.ts';

export interface PlatformCourse {
  externalId: number;
  title: string;
  state: CourseState;
  endsAt: Date | null;
  url: string;
}

const LAST_SECOND_OF_9998 = 253_370_764_799;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#039': "'", '#39': "'" };

const refusal = z.object({ exception: z.string(), errorcode: z.string().max(100) });
const accounts = z.array(z.object({ id: z.int() }));
const courses = z.array(
  z.object({
    id: z.int(),
    fullname: z.string().refine(isStorableText),
    enddate: z.int().min(0).max(LAST_SECOND_OF_9998).nullish(),
    progress: z.number().nullish(),
    completed: z.union([z.boolean(), z.number()]).nullish(),
  }),
);

function readJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

async function ask<Reply>(
  settings: Settings,
  wsfunction: string,
  fields: Record<string, string>,
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  const { MOODLE_URL, MOODLE_TOKEN = '', LOOKUP_TIMEOUT_SECONDS: seconds } = settings;
  const reply = await callOutside(new URL(`${MOODLE_URL}/webservice/rest/server.php`), seconds, {
    method: 'POST',
    body: new URLSearchParams({ wstoken: MOODLE_TOKEN, wsfunction, moodlewsrestformat: 'json', ...fields }),
  });
  if (reply.status === 'slow') throw new Problem(504, 'LearningPlatformSlow', { seconds });
  const json = reply.status === 200 ? readJson(reply.body) : undefined;
  // Moodle reports an error with the status 200.
  const refused = refusal.safeParse(json);
  if (refused.success) throw new Problem(502, 'LearningPlatformRefused', { cause: refused.data.errorcode });
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new Problem(502, 'LearningPlatformDown');
  return parsed.data;
}

const accountsOf = (settings: Settings, email: string): Promise<z.infer<typeof accounts>> =>
  ask(settings, 'core_user_get_users_by_field', { field: 'email', 'values[0]': email }, accounts);

/** Empty for someone who has no account there. */
export async function readPlatformCourses(settings: Settings, email: string): Promise<PlatformCourse[]> {
  const [account] = await accountsOf(settings, email);
  if (!account) return [];
  const enrolled = await ask(settings, 'core_enrol_get_users_courses', { userid: String(account.id) }, courses);
  return enrolled.map(({ id, fullname, enddate, progress, completed }) => ({
    externalId: id,
    // Moodle sends names ready for HTML.
    title: fullname.replace(/&(amp|lt|gt|quot|#0?39);/g, (whole, name: string) => ENTITIES[name] ?? whole),
    state: completed ? 'finished' : progress ? 'inProgress' : 'ready',
    endsAt: enddate ? new Date(enddate * 1000) : null,
    url: `${settings.MOODLE_URL}/course/view.php?id=${id}`,
  }));
}

/** The platform is asked first, since a page cannot tell that a frame of another origin failed. */
export async function administrationOf(
  settings: Settings,
  email: string,
  maySignIn: boolean,
): Promise<{ url: string; frameUrl: string }> {
  const url = `${settings.MOODLE_URL}/course/management.php`;
  const [account] = await accountsOf(settings, email);
  if (!account || !maySignIn || !settings.MOODLE_USER_KEYS) return { url, frameUrl: url };
  const ownAddress = z.url().refine((given) => URL.parse(given)?.origin === new URL(url).origin);
  const { loginurl } = await ask(
    settings,
    'auth_userkey_request_login_url',
    { 'user[email]': email },
    z.object({ loginurl: ownAddress }),
  );
  const frameUrl = new URL(loginurl);
  frameUrl.searchParams.set('wantsurl', url);
  return { url, frameUrl: frameUrl.href };
}
