// Typed calls between the extension's parts. Each part exports an object of handlers; callers import only its type.
import { type Cause, causeOf, Failure } from './failure.ts';

export type Handlers = Record<string, (input: never) => unknown>;

export type Remote<Api extends Handlers> = {
  [Name in keyof Api]: (...input: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>>;
};

export interface Call {
  method: string;
  input?: unknown;
}

/** Errors travel as values, because an injected script that throws merely resolves to null. */
export type Reply = { value?: unknown } | { cause: Cause };

export async function answer(handlers: Handlers, { method, input }: Call): Promise<Reply> {
  try {
    const handler = handlers[method];
    if (!handler) throw new Error(`No such call: ${method}`);
    return { value: await handler(input as never) };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

export function remote<Api extends Handlers>(send: (call: Call) => Promise<Reply>): Remote<Api> {
  const methodNamed = (method: string) => async (input: unknown) => {
    const reply = await send({ method, input });
    if ('cause' in reply) throw new Failure(reply.cause.code, reply.cause.detail);
    return reply.value;
  };
  // With a `then`, the proxy would be taken for a promise when an async function returns it.
  return new Proxy({} as Remote<Api>, { get: (_, name: string) => (name === 'then' ? undefined : methodNamed(name)) });
}
