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

/** Settles as `work` does, or rejects once that has taken `milliseconds`. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  const patience = new AbortController();
  const timer = setTimeout(() => {
    patience.abort();
  }, milliseconds);
  return unlessAborted(work, patience.signal).finally(() => {
    clearTimeout(timer);
  });
}
