import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type Provider from 'oidc-provider';
import { errors } from 'oidc-provider';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { checkCredentials } from './credentials.ts';
import { PAGE_SCRIPT } from './page-assets.ts';
import { languageOf, problemPage, signInPage, type DemoAccounts } from './pages.ts';

const MAX_FORM_BYTES = 8192;

const languageFor = ({ query, headers }: FastifyRequest, asked?: unknown): ReturnType<typeof languageOf> =>
  languageOf((query as { language?: unknown }).language, asked, headers['accept-language']);

/** The signing window asks a named person to sign in again. */
const signerOf = ({ prompt, login_hint: hint }: Record<string, unknown>): { email?: string; isSigning?: true } =>
  prompt === 'login' && typeof hint === 'string' ? { email: hint, isSigning: true } : {};

const sendPage = (reply: FastifyReply, status: number, page: string): FastifyReply =>
  reply.status(status).type('text/html; charset=utf-8').send(page);

function sendProblemPage(error: Error & { statusCode?: number }, request: FastifyRequest, reply: FastifyReply): void {
  const language = languageFor(request);
  const status = error instanceof Problem ? error.body.status : (error.statusCode ?? 500);
  if (status >= 500) request.log.error({ err: error }, 'sign-in failed');
  const problem = status === 429 ? 'tooManyTries' : error instanceof errors.SessionNotFound ? 'expired' : 'failed';
  void sendPage(reply, status, problemPage(language, problem));
}

export function registerSignInRoutes(
  scope: FastifyInstance,
  platform: Platform,
  provider: Provider,
  demo: DemoAccounts | undefined,
): void {
  scope.setErrorHandler(sendProblemPage);
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: MAX_FORM_BYTES },
    (_request, body, done) => done(null, new URLSearchParams(String(body))),
  );

  scope.get('/page.js', (_request, reply) => reply.type('text/javascript').send(PAGE_SCRIPT));

  scope.get('/sign-in/:uid', async (request, reply) => {
    const { params } = await provider.interactionDetails(request.raw, reply.raw);
    return sendPage(
      reply,
      200,
      signInPage({ language: languageFor(request, params.ui_locales), demo, ...signerOf(params) }),
    );
  });

  // Another site cannot post this form: it needs the interaction's cookie, which is SameSite.
  const rateLimit = { max: platform.settings.SIGN_INS_PER_MINUTE, keyGenerator: ({ ip }: FastifyRequest) => ip };
  scope.post<{ Body?: URLSearchParams }>('/sign-in/:uid', { config: { rateLimit } }, async (request, reply) => {
    const { params, prompt, session } = await provider.interactionDetails(request.raw, reply.raw);
    const email = request.body?.get('email') ?? '';
    const provesAgain = prompt.reasons.includes('login_prompt') && !prompt.reasons.includes('deactivated');
    const outcome = await checkCredentials(platform, {
      email,
      password: request.body?.get('password') ?? '',
      ip: request.ip,
      requiredAccountId: provesAgain ? session?.accountId : undefined,
    });
    if ('refusal' in outcome) {
      const language = languageFor(request, params.ui_locales);
      return sendPage(reply, 200, signInPage({ language, demo, ...signerOf(params), email, refusal: outcome.refusal }));
    }
    const result = { login: { accountId: outcome.accountId, remember: false }, consent: {} };
    return reply.redirect(await provider.interactionResult(request.raw, reply.raw, result), 303);
  });
}
