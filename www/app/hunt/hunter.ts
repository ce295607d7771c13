// The hunts that are kept, and the one that is shown: running it, pausing it and saving it.
// Each hunt has a record and a lock of its own, so none ever takes another's place.
import { signal } from "@preact/signals-core";
import type { Haul } from "../../package/internal/search/haul.js";
import { fill } from "../../package/internal/search/fill.js";
import { t } from "../messages/messages.js";
import { deleteMany } from "../storage/database.js";
import { type Hunt, newHuntKey, readHunt, readHunts, writeHunt } from "../storage/hunts.js";
import { withLock } from "../storage/locks.js";
import { Queue } from "../storage/queue.js";

/** In milliseconds: between saves, between reports of a running hunt, and over which its speed is taken. */
const [SAVE_GAP, REPORT_GAP, SPEED_SPAN] = [2000, 400, 4000];

export interface HuntState {
  /** Every hunt that can be read, the most recently saved first. The deleted ones are among them. */
  hunts: Hunt[];
  /** The keys of the hunts that were deleted in this tab, and that `undelete` can bring back. */
  deleted: string[];
  /** The keys of the hunts whose last save failed. */
  unsaved: string[];
  /** How many records cannot be read as hunts. */
  unreadable: number;
  shown: Hunt | undefined;
  isRunning: boolean;
  /** Soups a second, once that is known. */
  speed: number | undefined;
}

export class Hunter {
  readonly #hunts = new Map<string, Hunt>();
  readonly #deleted = new Set<string>();
  readonly #unsaved = new Set<string>();
  /** One thing is done at a time, and a search is one thing from its start until it is paused. */
  readonly #queue = new Queue();
  #unreadable = 0;
  #shownKey: string | undefined;
  #stop: AbortController | undefined;
  /** Times in the last few seconds, each with the number of soups done by then. */
  #marks: [number, number][] = [];
  #reportTimer: ReturnType<typeof setTimeout> | undefined;

  readonly state = signal(this.#describe());

  /** Reads the hunts again, since another tab may have changed them. If storage fails, a save will say so. */
  async catchUp(): Promise<void> {
    const read = async (): Promise<void> => {
      const running = this.#isRunning ? this.#shownKey : undefined;
      const stored = await readHunts().catch(() => undefined);
      if (!stored) return;
      const isLatestHere = (key: string): boolean => key === running || this.#unsaved.has(key);
      for (const key of this.#hunts.keys()) if (!isLatestHere(key) && !this.#deleted.has(key)) this.#hunts.delete(key);
      for (const hunt of stored.hunts.filter(({ key }) => !isLatestHere(key))) {
        this.#hunts.set(hunt.key, hunt);
        this.#deleted.delete(hunt.key);
      }
      this.#unreadable = stored.unreadable;
    };
    // The queue is held up for as long as a search runs.
    await (this.#isRunning ? read().then(() => this.#report()) : this.#inTurn(read));
  }

  pause(): void {
    this.#stop?.abort();
    this.#report();
  }

  /** Shows a hunt. It is saved again, unless it runs in another tab, so that the next visit shows it too. */
  show(key: string): Promise<void> {
    this.pause();
    return this.#inTurn(async () => {
      this.#shownKey = key;
      await this.#change(key, (hunt) => this.#save(hunt)).catch(() => {});
    });
  }

  /** Keeps a haul as a hunt and shows it. If there is a hunt with just that haul already, that one is shown. */
  async add(seed: string, haul: Haul): Promise<void> {
    this.pause();
    await this.catchUp();
    const text = String(haul);
    const same = this.#describe().hunts.find((hunt) => String(hunt.haul) === text);
    if (same) return this.show(same.key);
    // A search that was started meanwhile would hold up the queue.
    this.pause();
    // No other tab knows the new key, so saving needs no lock.
    await this.#inTurn(() => {
      this.#shownKey = newHuntKey();
      return this.#save({ key: this.#shownKey, seed, haul, savedAt: 0 });
    });
  }

  delete(key: string): Promise<void> {
    if (key === this.state.peek().shown?.key) this.pause();
    return this.#beside(key, async () => {
      await deleteMany([key]);
      this.#deleted.add(key);
      this.#unsaved.delete(key);
    });
  }

  undelete(key: string): Promise<void> {
    return this.#beside(key, (hunt) => this.#save(hunt));
  }

  /** Goes on with a hunt until it is paused. */
  resume(key: string): Promise<void> {
    this.#shownKey = key;
    return this.#run((signal) => this.#change(key, (hunt) => this.#search(hunt, signal)));
  }

  /** Runs a new hunt until it is paused. It is kept, and shown, once it has done some soups. */
  begin(seed: string, haul: Haul): Promise<void> {
    const hunt = { key: newHuntKey(), seed, haul, savedAt: 0 };
    return this.#run((signal) => withLock(hunt.key, t("hunt-elsewhere"), () => this.#search(hunt, signal)));
  }

  get #isRunning(): boolean {
    return this.#stop?.signal.aborted === false;
  }

  #run(search: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#stop?.abort();
    const stop = (this.#stop = new AbortController());
    this.#marks = [];
    this.#report();
    return this.#inTurn(() => search(stop.signal).finally(() => stop.abort()));
  }

  async #search(hunt: Hunt, signal: AbortSignal): Promise<void> {
    const { key, seed, haul } = hunt;
    const first = haul.ranges.find((range) => range.seed === seed)?.first ?? 0;
    let savedAt = -Infinity;
    const onBatch = (): void => {
      const now = performance.now();
      this.#hunts.set((this.#shownKey = key), hunt);
      this.#marks = [...this.#marks.filter(([time]) => now - time < SPEED_SPAN), [now, haul.soups]];
      if (now - savedAt > SAVE_GAP) {
        savedAt = now;
        void this.#save(hunt);
      }
      this.#reportTimer ??= setTimeout(() => this.#report(), REPORT_GAP);
    };
    try {
      await fill(haul, { seed, first, count: Number.MAX_SAFE_INTEGER - first }, { signal, onBatch });
    } finally {
      if (haul.soups > 0) await this.#save(hunt);
    }
  }

  async #save(hunt: Hunt): Promise<void> {
    hunt.savedAt = Date.now();
    this.#hunts.set(hunt.key, hunt);
    this.#deleted.delete(hunt.key);
    if (await writeHunt(hunt).catch(() => false)) this.#unsaved.delete(hunt.key);
    else this.#unsaved.add(hunt.key);
  }

  /** Locks a hunt, and acts on it as it is stored now, since another tab may have gone on with it. */
  #change(key: string, act: (hunt: Hunt) => Promise<void>): Promise<void> {
    return withLock(key, t("hunt-elsewhere"), async () => {
      const stored = this.#unsaved.has(key) ? undefined : await readHunt(key).catch(() => undefined);
      const hunt = stored ?? this.#hunts.get(key);
      if (!hunt) return;
      this.#hunts.set(key, hunt);
      await act(hunt);
    });
  }

  /** Changes a hunt without waiting for a search of another one to be paused. */
  #beside(key: string, act: (hunt: Hunt) => Promise<void>): Promise<void> {
    const change = (): Promise<void> => this.#change(key, act);
    return this.#isRunning ? change().finally(() => this.#report()) : this.#inTurn(change);
  }

  #inTurn(act: () => Promise<void>): Promise<void> {
    return this.#queue.add(act).finally(() => this.#report());
  }

  #describe(): HuntState {
    const hunts = [...this.#hunts.values()].sort((a, b) => b.savedAt - a.savedAt);
    const kept = hunts.filter(({ key }) => !this.#deleted.has(key));
    const [first, last] = [this.#marks[0], this.#marks.at(-1)];
    const hasSpeed = this.#isRunning && last && last[0] - first[0] >= SPEED_SPAN / 8;
    return {
      hunts,
      deleted: [...this.#deleted],
      unsaved: [...this.#unsaved],
      unreadable: this.#unreadable,
      shown: kept.find(({ key }) => key === this.#shownKey) ?? kept[0],
      isRunning: this.#isRunning,
      speed: hasSpeed ? (1000 * (last[1] - first[1])) / (last[0] - first[0]) : undefined,
    };
  }

  #report(): void {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    this.state.value = this.#describe();
  }
}
