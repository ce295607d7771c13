// The tour. Each step opens a board of its own, asks for something, and watches the board until that is done.
import { packAnnotations } from "../../package/internal/annotations.js";
import type { Frame } from "../../package/internal/host.js";
import { stage } from "../board.js";
import { showInCatalogue } from "../dialogs/patterns.js";
import { openExample } from "../files.js";
import { closeGuide, guideTo } from "../guide.js";
import { applyLenses } from "../settings.js";
import { chooseTool } from "../tools.js";
import { Card } from "./card.js";
import { type Observations, type Step, STEPS } from "./steps.js";

type Cell = { x: number; y: number };

let lesson: Lesson | undefined;

function cellsOf({ picture }: Step, signs: string): Cell[] {
  return picture.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? [{ x, y }] : [])));
}

function sourceOf({ title, picture }: Step): string {
  const rows = picture.map((row) => row.replace(/[.+]/g, "b").toLowerCase());
  return `#CXRLE Pos=0,0\n#N Tour: ${title.toLowerCase()}\nx = 0, y = 0, rule = B3/S23\n${rows.join("$")}!`;
}

function outline(cells: Cell[]): void {
  const outlines = cells.map((cell) => ({ kind: "outline" as const, ...cell, width: 1, height: 1 }));
  stage.send("setAnnotations", ...packAnnotations(outlines, () => undefined));
}

function frame(view: number[], follows = false): void {
  stage.send("setOptions", Float64Array.from(view), follows, undefined, false, undefined, false);
}

class Lesson {
  readonly #step: Step;
  readonly #card: Card;
  readonly #observed: Observations = { generation: 0, furthest: 0, population: 0, speed: 0, explanations: [] };
  readonly #done: boolean[];
  /** The revision whose cells were last compared with the picture, and whether they were the same. */
  #drawing: { revision?: number; isRight: boolean };
  #looking: Promise<void> = Promise.resolve();

  constructor(step: Step, card: Card) {
    [this.#step, this.#card] = [step, card];
    this.#done = step.tasks.map(() => false);
    this.#drawing = { isRight: !step.drawing };
  }

  begin(): void {
    const { view, speed, asksWhy = false } = this.#step;
    frame(view);
    stage.send("setSpeed", speed);
    stage.send("setLens", "why", asksWhy);
    chooseTool(asksWhy ? "pan" : "draw");
    this.#card.show(this.#drawing.isRight, this.#done);
    if (stage.shown) this.see(stage.shown);
  }

  /** Frames are judged in order, though some need an answer from the engine. */
  see(frame: Frame): void {
    const looked = this.#looking.then(() => (lesson === this ? this.#judge(frame) : undefined));
    stage.report(looked);
    this.#looking = looked.catch(() => {});
  }

  /** A click asks about a cell, and so does moving the keyboard's cursor to it. */
  async ask(isClick: boolean): Promise<void> {
    if (!this.#step.asksWhy) return;
    const { explanation, mode } = await stage.ask("benchState");
    if (!explanation || !(isClick || mode === "cursor") || lesson !== this) return;
    this.#observed.explanations.push(explanation);
    this.#tick();
  }

  async #judge({ generation, furthest, population, speed, revision }: Frame): Promise<void> {
    const numbers = { generation: Number(generation), furthest: Number(furthest), population: Number(population) };
    Object.assign(this.#observed, numbers, { speed });
    const isOver = this.#done.every(Boolean);
    if (this.#step.drawing && !isOver && revision !== this.#drawing.revision && generation === 0n)
      await this.#compare(revision);
    if (lesson === this) this.#tick();
    if (lesson === this) await this.ask(false);
  }

  async #compare(revision: number): Promise<void> {
    const [wanted, { picture }] = [cellsOf(this.#step, "O+"), this.#step];
    const states = await stage.ask("read", 0, 0, picture[0].length, picture.length);
    if (lesson !== this) return;
    const missing = wanted.filter(({ x, y }) => !states[y * picture[0].length + x]);
    const strays = this.#observed.population - (wanted.length - missing.length);
    this.#drawing = { revision, isRight: missing.length === 0 && strays === 0 };
    this.#card.strays = strays;
    outline(missing);
  }

  #tick(): void {
    const [{ tasks, asksWhy, view, follows }, done, { isRight }] = [this.#step, this.#done, this.#drawing];
    if (done.every(Boolean)) return;
    for (const [at, task] of tasks.entries())
      done[at] ||= isRight && (asksWhy || at === 0 || done[at - 1]) && task.isDone(this.#observed);
    this.#card.show(isRight, done, this.#observed.generation > 0);
    if (follows && done.every(Boolean)) frame(view, true);
  }
}

/** Gives the board back as the visitor's own settings have it. */
function end(card: Card): void {
  lesson = undefined;
  card.end();
  if (!stage.isOpen) return;
  outline([]);
  frame([]);
  chooseTool("draw");
  applyLenses();
}

function finish(): void {
  closeGuide();
  showInCatalogue();
}

export async function startTour(at = 0): Promise<void> {
  const step = STEPS[at];
  const go = (to: number): void => (to < STEPS.length ? stage.report(startTour(to)) : finish());
  const card = new Card(at, go);
  const guide = { title: step.title, body: card.body, footer: card.footer, onEnd: () => end(card) };
  if (await guideTo(guide, () => openExample(sourceOf(step), "open"))) (lesson = new Lesson(step, card)).begin();
}

stage.on("frame", (frame) => lesson?.see(frame));
stage.on("tap", () => lesson && stage.report(lesson.ask(true)));
