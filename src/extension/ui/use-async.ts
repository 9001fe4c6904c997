import { useEffect, useState } from 'preact/hooks';
import { type Cause, causeOf } from '../failure.ts';

export interface Async<Value> {
  /** The last value; it stays while the next is on its way. */
  value?: Value | undefined;
  cause?: Cause | undefined;
  pending: boolean;
}

/** Runs `load` whenever `inputs` change, and ignores answers that come too late. It waits by returning nothing. */
export function useAsync<Value>(load: () => Promise<Value> | undefined, inputs: unknown[]): Async<Value> {
  const [state, setState] = useState<{ value?: Value; cause?: Cause; inputs?: unknown[] }>({});
  useEffect(() => {
    let isCurrent = true;
    load()?.then(
      (value) => isCurrent && setState({ value, inputs }),
      (error) => isCurrent && setState({ cause: causeOf(error), inputs }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  const pending = !state.inputs?.every((input, index) => input === inputs[index]);
  return { value: state.value, cause: pending ? undefined : state.cause, pending };
}
