// Chooses moves, makes them, and checks the rules after each.
import assert from "node:assert/strict";
import { App } from "../../support/app.mjs";
import { MOVES, SECOND_PRESS } from "./moves.mjs";
import { checkNoticeUndo, checkOnlyAsked, checkReload, checkScreen, checkShare, DrawnBoards } from "./rules.mjs";
import { Tab } from "./tab.mjs";

export const DEVICES = ["mouse", "touch", "keyboard"];

/** The share of moves that are chosen from all that can be made, and not from those that are due. */
const WANDERING = 0.35;
/** A running board is paused after this many moves, since most rules can be checked exactly only while it is still. */
const LONGEST_RUN = 4;
const MOST_TRIES = 5;

const BY_NAME = new Map(MOVES.map((move) => [move.name, move]));
assert.equal(BY_NAME.size, MOVES.length, "Each move has a name of its own");

/** Numbers from 0 up to 1, by Park and Miller's generator. */
function seededRandom(seed) {
  let state = seed * 1_000_003;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Each three seeds in a row from 1 share out all the moves, and the next three share them out another way. */
function dueMoves(seed, device) {
  const round = Math.floor((seed - 1) / DEVICES.length);
  const deviceFor = (move, at) => move.dueBy ?? DEVICES[(at + round) % DEVICES.length];
  return MOVES.filter((move, at) => !move.isRare && deviceFor(move, at) === device);
}

export class Walk {
  /** The moves so far, in words. */
  log = [];
  /** The tab in front comes first. */
  tabs = [];
  /** The key of the listed board whose button was used last. */
  touchedKey;
  /** The path of the file that Download all gave last. */
  downloadOfAll;

  #uses = new Map();
  #drawn = new DrawnBoards();
  #errors = [];
  #movesWhileRunning = 0;

  constructor(seed, device, site) {
    Object.assign(this, { device, site, random: seededRandom(seed), due: new Set(dueMoves(seed, device)) });
  }

  get tab() {
    return this.tabs[0];
  }

  pick(options) {
    return options[Math.floor(this.random() * options.length)];
  }

  async addTab(page) {
    page.on("pageerror", (error) => this.#errors.push(error.stack));
    page.on("download", async (download) => {
      if (download.suggestedFilename().includes("boards")) this.downloadOfAll = await download.path().catch(() => {});
    });
    await new App(page).visit(this.site);
    this.tabs.push(await Tab.start(page, this.device));
  }

  async switchTabs() {
    if (this.tabs.length < 2) await this.addTab(await this.tab.page.context().newPage());
    this.tabs.reverse();
    await this.tab.page.bringToFront();
  }

  /** Walks until every move that is due has been made, and then looks in Yours. */
  async run() {
    const tries = new Map();
    await this.#make(BY_NAME.get("drag"));
    while (this.due.size > 0) {
      await this.#calmDown();
      const possible = MOVES.filter((move) => this.#canMake(move));
      const ready = possible.filter((move) => this.due.has(move) && this.#isInItsMode(move));
      if (this.random() < WANDERING) await this.#make(this.#leastUsed(possible));
      else {
        const move = this.pick(ready.length > 0 ? ready : [...this.due]);
        if (ready.length === 0 || !(await this.#make(move))) await this.#reach(move);
        tries.set(move, (tries.get(move) ?? 0) + 1);
        assert(!this.due.has(move) || tries.get(move) < MOST_TRIES, `The route to "${move.name}" does not lead to it`);
      }
    }
    for (let left = this.tabs.length; left > 0; left--) {
      await this.#clearTheWay();
      await this.#calmDown(0);
      if (left > 1) await this.#make(BY_NAME.get("go to the other tab"));
    }
    await this.#drawn.checkListed(this.tab);
  }

  #canMake({ needs, when }) {
    return (!needs || needs === (this.device === "touch" ? "touch" : "mouse")) && when(this.tab.seen);
  }

  #isInItsMode({ dueIn }) {
    return !dueIn || dueIn === this.tab.seen.mode;
  }

  #leastUsed(moves) {
    const scores = moves.map((move) => ((this.#uses.get(move) ?? 0) + 1) / (move.weight ?? 1) / this.random());
    return moves[scores.indexOf(Math.min(...scores))];
  }

  async #follow(route) {
    for (const step of route) {
      const [name, value] = [step].flat();
      await this.#make(BY_NAME.get(name), value, true);
    }
  }

  async #reach(move) {
    await this.#clearTheWay();
    await this.#follow(move.route);
    await this.#make(move);
  }

  /** Closes whatever may cover a control. */
  async #clearTheWay() {
    await this.#follow(["Close", "Close", "Cancel"]);
    if (this.tab.seen.isEnlarged) await this.#follow(["Escape"]);
    for (let left = 2; left > 0 && this.tab.seen.isPresenting; left--) await this.#follow(["Escape"]);
    if (this.device !== "mouse") await this.#follow(["Close Explore", "Deselect"]);
  }

  /** Ends a job that goes on, a long run, and a hunt, which would take the processor. */
  async #calmDown(longestRun = LONGEST_RUN) {
    if (this.tab.seen.isBusy) await this.#follow(["Cancel"]);
    if (this.tab.seen.isHunting) await this.#follow(["Start or pause the hunt"]);
    if (this.tab.seen.isExperimenting) await this.#follow(["Run or stop the experiment"]);
    if (this.tab.seen.isRunning && this.#movesWhileRunning >= longestRun)
      await this.#follow(["Close", "Close", "Space"]);
  }

  /** Gives whether the move could be made. */
  async #make(move, value, isOnRoute = false) {
    if (!this.#canMake(move)) return false;
    const { name } = move;
    const [lastPress, may] = [this.tab.lastPress, move.may(this.tab.seen)];
    this.log.push(value === undefined ? name : `${name}: ${JSON.stringify(value)}`);
    if ((await move.make(this, value, isOnRoute)) === false) return (this.log.pop(), false);
    this.#uses.set(move, (this.#uses.get(move) ?? 0) + 1);
    if (this.#isInItsMode(move)) this.due.delete(move);

    const { tab } = this;
    const [before, after] = [tab.seen, await tab.look()];
    this.log.push(
      `${this.log.pop()}  →  ${Object.values(after.figures).join(" | ")} | ${after.mode} | ${after.key?.slice(-4)} ${after.notice}`,
    );
    this.#movesWhileRunning = after.isRunning ? this.#movesWhileRunning + 1 : 0;
    assert.deepEqual(this.#errors, [], "The page has no errors");
    assert.deepEqual(after.unknown, [], `Add these controls to controls.mjs: ${after.unknown.join("\n")}`);
    this.#drawn.note(name, before, after, this.touchedKey);
    if (name === "reload" || name === "the language") checkReload(before, after);
    checkOnlyAsked(may, before, after);
    checkScreen(name, before, after);
    checkShare(after);
    checkNoticeUndo(name, before, after, tab);

    if (move.isControl && tab.lastPress !== lastPress && this.random() < 0.5) await this.#make(SECOND_PRESS);
    return true;
  }
}
