/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      reject(signal.reason as Error);
    };
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", giveUp);
    });
  });
}

const SLICE_MS = 1000;

/**
 * Settles as `work` does, or rejects once that has taken `milliseconds`. A page that is too busy
 * to hear the answer, as under quick typing, runs no timers either. So the time is counted in
 * slices, and such a spell uses up only one.
 */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  const patience = new AbortController();
  let waited = 0;
  const timer = setInterval(() => {
    waited += SLICE_MS;
    if (waited >= milliseconds) patience.abort();
  }, SLICE_MS);
  return unlessAborted(work, patience.signal).finally(() => {
    clearInterval(timer);
  });
}
