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
    const options = patience ? { signal: AbortSignal.timeout(patience) } : { ifAvailable: true };
    // On a busy machine the time may run out with the lock free. A request that does not wait fails only where locks
    // are not allowed.
    navigator.locks.request(key, options, hold).catch(() => resolve(patience ? claim(key) : noLock));
  });
}

/** Holds a lock while `act` runs. If another tab has the lock, this fails with the message `refusal`. */
export async function withLock<T>(key: string, refusal: string, act: () => Promise<T>): Promise<T> {
  const release = await claim(key, MOMENT);
  if (!release) throw new Error(refusal);
  return act().finally(release);
}

/** The keys that any tab has locked. */
export async function lockedKeys(): Promise<(string | undefined)[]> {
  return (await navigator.locks?.query().catch(() => undefined))?.held?.map(({ name }) => name) ?? [];
}
