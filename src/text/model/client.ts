// The one place that sends a text anywhere, and only to an address that the user named.
import { excerpt } from '../excerpt.ts';

export interface Question {
  instructions: string;
  text: string;
  /** A JSON Schema of the reply. */
  schema: object;
}

/** Gives a model's reply as text, or throws. */
export type Model = (question: Question) => Promise<string>;

export interface ChatModelOptions {
  /** The base of an OpenAI-compatible API, such as `http://localhost:11434/v1`. */
  url: string;
  model: string;
  apiKey?: string | undefined;
  /** For each request; 120 unless set. */
  timeoutSeconds?: number | undefined;
}

const TRIES = 4;
const BUSY = new Set([429, 502, 503]);
const LONGEST_WAIT_SECONDS = 60;

/** It asks one question at a time, since a local server would let the others time out in its queue. */
export function chatModel({ url, model, apiKey, timeoutSeconds = 120 }: ChatModelOptions): Model {
  const endpoint = URL.canParse(url) ? new URL(url) : undefined;
  if (!endpoint || !/^https?:$/.test(endpoint.protocol) || endpoint.username || endpoint.password) {
    throw new RangeError("The model's address must be an http or https URL, with no user name or password.");
  }
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new RangeError("The model's key holds a space or a character beyond ASCII.");
  endpoint.pathname = endpoint.pathname.replace(/(?:\/chat\/completions)?\/?$/, '/chat/completions');

  const post = async ({ instructions, text, schema }: Question) => {
    const messages = [
      { role: 'system', content: instructions },
      { role: 'user', content: text },
    ];
    const format = { type: 'json_schema', json_schema: { name: 'structure', strict: true, schema } };
    try {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...(apiKey && { Authorization: `Bearer ${apiKey}` }) },
        body: JSON.stringify({ model, messages, temperature: 0, response_format: format }),
        // A redirect would take the text to an address that the user did not name.
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutSeconds * 1000),
      });
      return { response, body: await response.text() };
    } catch (error) {
      const { name, message, cause } = error as Error;
      if (name === 'TimeoutError') throw new Error(`no reply came in ${timeoutSeconds} s`);
      throw new Error(`the server was not reached (${(cause as { code?: string } | undefined)?.code ?? message})`);
    }
  };

  async function ask(question: Question): Promise<string> {
    for (let tries = 1; ; tries++) {
      const { response, body } = await post(question);
      if (response.ok) return contentOf(body);
      const wait = secondsToWait(response.headers.get('Retry-After')) ?? 2 ** tries;
      if (!BUSY.has(response.status) || tries === TRIES || wait > LONGEST_WAIT_SECONDS) {
        const said = excerpt(apiKey ? body.replaceAll(apiKey, '…') : body, 200);
        throw new Error(`the server answered ${response.status} ${said}`.trimEnd());
      }
      await new Promise((resolve) => setTimeout(resolve, wait * 1000));
    }
  }

  let previous: Promise<unknown> = Promise.resolve();
  return (question) => {
    const reply = previous.then(() => ask(question));
    previous = reply.catch(() => {});
    return reply;
  };
}

function secondsToWait(retryAfter: string | null): number | undefined {
  const seconds = /^[\d.]+$/.test(retryAfter ?? '')
    ? Number(retryAfter)
    : (Date.parse(retryAfter ?? '') - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

function contentOf(body: string): string {
  try {
    return String(JSON.parse(body).choices[0].message.content ?? '');
  } catch {
    throw new Error('the server did not answer with a chat completion');
  }
}
