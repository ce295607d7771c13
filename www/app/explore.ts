// The Explore panel: identify and census. Its switches are settings.
import type { Identity, Tally } from "../package/index.js";
import type { Frame } from "../package/internal/host.js";
import { count } from "../package/internal/numbers.js";
import { focusBoard, interrupt, stage } from "./board.js";
import { all, byId, make, onClick, thumbnail, withCommas } from "./dom.js";
import { giveNames } from "./library/names.js";

/** Each is a board in the engine, so only the commonest objects get one. */
const MOST_THUMBNAILS = 100;

interface Row {
  tally: Tally;
  phrase: string | undefined;
  sample: string;
}

const [panel, toggle, finding, census] = ["explore", "explore-toggle", "finding", "census"].map((id) => byId(id));
/** The board that the findings are about. */
let studied: Frame | undefined;
/** Only the latest question is answered. */
let questions = 0;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const hasSameCells = (a?: Frame, b?: Frame): boolean => a?.revision === b?.revision && a?.generation === b?.generation;

function clear(): void {
  finding.replaceChildren();
  census.replaceChildren();
  studied = undefined;
}

/** `things` are the parts of the answer that the catalogue may have a name for. */
async function study<T>(
  question: "identify" | "takeCensus",
  things: (answer: T) => (Identity | Tally)[],
): Promise<{ answer: T; subject: string } | undefined> {
  const asked = ++questions;
  choose();
  clear();
  stage.setRunning(false);
  interrupt();
  const [{ mode }] = await Promise.all([stage.ask("benchState"), stage.refresh()]);
  if (asked !== questions) return undefined;
  const subject = mode === "selection" ? "The selection" : "The board";
  const before = stage.shown;
  const answer = (await stage.run(question)) as T | undefined;
  if (answer) await giveNames(things(answer), stage.rule);
  if (asked !== questions || !hasSameCells(stage.shown, before)) return undefined;
  studied = before;
  return answer && { answer, subject: `${subject} at generation ${count(studied?.generation ?? 0)}` };
}

function journey({ period, dx, dy }: Identity): string {
  const legs = [
    dx && `${Math.abs(dx)} ${dx > 0 ? "right" : "left"}`,
    dy && `${Math.abs(dy)} ${dy > 0 ? "down" : "up"}`,
  ];
  return `It moves ${legs.filter(Boolean).join(" and ")} every ${period === 1 ? "generation" : `${period} generations`}.`;
}

async function identify(): Promise<void> {
  const found = await study<{ identity: Identity; phrase: string }>("identify", ({ identity }) => [identity]);
  if (!found) return;
  const { identity } = found.answer;
  const phrase = withCommas(found.answer.phrase);
  finding.append(make("b", {}, capitalised(identity.name ?? phrase)));
  if (identity.name) finding.append(make("span", {}, capitalised(phrase)));
  if (identity.kind === "spaceship") finding.append(make("span", {}, journey(identity)));
  if (identity.apgcode) finding.append(make("small", {}, `Catalogue name (apgcode): ${identity.apgcode}`));
  finding.append(make("small", {}, found.subject));
}

/** Outlines the objects of one row, or of none. */
function choose(place?: number): void {
  all("button", census).forEach((button, at) => button.setAttribute("aria-pressed", String(at === place)));
  stage.send("highlight", place);
}

function row({ tally, phrase, sample }: Row, place: number): HTMLElement {
  const title = tally.name ? capitalised(tally.name) : (tally.apgcode ?? "");
  const words = make(
    "span",
    {},
    make("b", {}, title),
    make("small", {}, phrase?.replace(/, moving \w+ at/, ",") ?? "not settled yet"),
  );
  const button = make(
    "button",
    { class: "entry", "aria-pressed": "false" },
    words,
    make("span", { class: "count" }, count(tally.count)),
  );
  if (phrase && place < MOST_THUMBNAILS) button.prepend(thumbnail(sample));
  onClick(button, () => choose(button.getAttribute("aria-pressed") === "false" ? place : undefined));
  return make("li", {}, button);
}

async function takeCensus(): Promise<void> {
  const found = await study<Row[]>("takeCensus", (rows) => rows.map(({ tally }) => tally));
  if (!found) return;
  const objects = found.answer.reduce((sum, { tally, phrase }) => sum + (phrase ? tally.count : 0), 0);
  finding.append(
    make("b", {}, `${count(objects)} object${objects === 1 ? "" : "s"}`),
    make("small", {}, found.subject),
  );
  census.append(...found.answer.map(row));
  finding.scrollIntoView({ block: "start" });
}

function show(shown: boolean, byKeyboard: boolean): void {
  panel.hidden = !shown;
  document.body.classList.toggle("exploring", shown);
  toggle.setAttribute("aria-expanded", String(shown));
  if (byKeyboard) (shown ? byId("identify") : toggle).focus();
  if (!shown && !toggle.offsetParent) focusBoard();
  if (!shown) choose();
}

export function closeExplore(): void {
  if (!panel.hidden) show(false, false);
}

export function startExplore(): void {
  onClick(toggle, ({ detail }) => show(Boolean(panel.hidden), detail === 0));
  onClick(byId("explore-close"), ({ detail }) => show(false, detail === 0));
  onClick(byId("identify"), () => stage.report(identify()));
  onClick(byId("take-census"), () => stage.report(takeCensus()));
  stage.on("frame", (frame) => studied && !hasSameCells(frame, studied) && clear());
  stage.on("loss", clear);
}
