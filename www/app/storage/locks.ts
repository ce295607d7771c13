// A tab holds a lock on the board that it has open and the hunt that it runs, so that no other tab changes them.
// An insecure page has no locks. There only the stamps in the boards' records keep tabs apart.

export type Release = () => void;

/** The milliseconds to wait for a lock that may only just have been released. */
export const MOMENT = 200;

/** Gives `undefined` if another tab has the lock, and still does after `patience` milliseconds. */
export function claim(key: string, patience = 0): Promise<Release | undefined> {
  const noLock: Release = () => {};
  if (!("locks" in navigator)) return Promise.resolve(noLock);
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): unknown => (lock ? new Promise<void>(resolve) : resolve(undefined));
    const signal = patience ? abortIfStillWaiting(key, patience) : undefined;
    // A request that was not aborted fails only where locks are not allowed.
    navigator.locks
      .request(key, signal ? { signal } : { ifAvailable: true }, hold)
      .catch(() => resolve(signal?.aborted ? undefined : noLock));
  });
}

/**
 * A signal that aborts after `patience` milliseconds, if the browser then has a request for the lock in its queue.
 * A plain timeout would not do: on a page that stalls, it fires before the page hears that it was given the lock.
 */
function abortIfStillWaiting(key: string, patience: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(async () => {
    if ((await snapshot()).pending?.some(({ name }) => name === key)) controller.abort();
  }, patience);
  return controller.signal;
}

async function snapshot(): Promise<LockManagerSnapshot> {
  return (await navigator.locks?.query().catch(() => undefined)) ?? {};
}

/** Holds a lock while `act` runs. If another tab has the lock, this fails with the message `refusal`. */
export async function withLock<T>(key: string, refusal: string, act: () => Promise<T>): Promise<T> {
  const release = await claim(key, MOMENT);
  if (!release) throw new Error(refusal);
  return act().finally(release);
}

/** The keys that any tab has locked. */
export async function lockedKeys(): Promise<(string | undefined)[]> {
  return (await snapshot()).held?.map(({ name }) => name) ?? [];
}
