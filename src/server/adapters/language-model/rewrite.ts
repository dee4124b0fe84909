import * as z from 'zod';
import { Problem } from '#server/platform/http/problem.ts';
import type { Settings } from '#server/platform/settings.ts';
import { callOutside } from '../outside-call.ts';

const INSTRUCTIONS = [
  'Rewrite the clinical study description that follows for people who might take part.',
  'Write at a grade 6 to 8 reading level, in the language of the description, in short sentences and at most 250 words.',
  'Keep every number exact. Add no fact, and promise no benefit. Answer with plain text only.',
].join(' ');

const completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().trim().min(1) }) })),
});

function textIn(body: Buffer): string | undefined {
  try {
    return completion.parse(JSON.parse(body.toString())).choices[0]?.message.content;
  } catch {
    return undefined;
  }
}

/** Asks an OpenAI-compatible endpoint. Only the study's description is sent. */
export async function rewriteByModel(settings: Settings, description: string): Promise<string> {
  const reply = await callOutside(new URL(`${settings.LLM_URL}/chat/completions`), settings.LLM_TIMEOUT_SECONDS, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(settings.LLM_API_KEY && { authorization: `Bearer ${settings.LLM_API_KEY}` }),
    },
    body: JSON.stringify({
      model: settings.LLM_MODEL,
      messages: [
        { role: 'system', content: INSTRUCTIONS },
        { role: 'user', content: description },
      ],
    }),
  });
  const { status } = reply;
  if (typeof status === 'number' && status >= 400 && status < 500 && status !== 429)
    throw new Problem(502, 'LanguageModelRefused', { status });
  const text = reply.status === 200 && textIn(reply.body);
  if (!text) throw new Problem(502, 'LanguageModelUnavailable');
  return text;
}
