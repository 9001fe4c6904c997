import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A chat completions server. Each answer is a model's text, or a function of the response. */
export async function serveChat(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, key: request.headers.authorization, body: await json(request) });
    const answer = answers.shift();
    if (typeof answer === 'function') answer(response);
    else response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', content: answer } }] }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
