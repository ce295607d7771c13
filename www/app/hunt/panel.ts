// Hunt's part of the Explore panel.
import { Haul } from "../../package/internal/search/haul.js";
import { emptyHaul } from "../../package/internal/search/pool.js";
import { instantiate } from "../../package/internal/wasm.js";
import { count } from "../../package/internal/numbers.js";
import { stage } from "../board.js";
import { all, byId, messageOf, onClick, setText } from "../dom.js";
import { download } from "../files.js";
import { complain, notify } from "../notices.js";
import { type Entry, findEntry, rarestFirst, soupEntry } from "./entries.js";
import { randomSeed, startForm } from "./form.js";
import { Hunter } from "./hunter.js";
import { List } from "./list.js";
import type { Hunt } from "./saved.js";

/** Each row's picture is a board in the engine, so they come this many at a time. */
const PAGE = 30;
/** The least milliseconds between redraws of a running hunt. */
const REDRAW_GAP = 400;
const MOST_BYTES = 128_000_000;

const [best, finds] = [new List(byId("hunt-best")), new List(byId("hunt-finds"))];
const orders = all<HTMLButtonElement>("#hunt-orders button");
const hunter = new Hunter(redrawSoon);
let [order, rows] = ["commonest", PAGE];
let timer: ReturnType<typeof setTimeout> | undefined;
/** As last drawn. */
let [wasRunning, boardRule] = [false, ""];
/** The rule that a new hunt would have, or why there can be none. */
let prospect: { rule?: string; refusal?: string } = {};

function redrawSoon(): void {
  if (hunter.isRunning && wasRunning) timer ??= setTimeout(redraw, REDRAW_GAP);
  else redraw();
}

function hint(haul: Haul | undefined): string {
  const { rule, refusal } = prospect;
  if (!rule) return refusal ? `${refusal}.` : "";
  if (!haul) return `Run random soups in ${rule} until they settle, and see what they leave. Nothing is sent anywhere.`;
  return haul.rule === rule ? "" : `A new hunt would be in the board's rule, ${rule}.`;
}

function highlights(haul: Haul): Entry[] {
  const rarest = rarestFirst(haul.finds)
    .slice(0, 1)
    .map((find) => findEntry(haul, find));
  const longest = haul.longest.slice(0, 1).map((soup) => soupEntry(haul, soup));
  return [
    ...rarest.map((entry) => ({ ...entry, detail: `Rarest: ${entry.detail}`, count: "" })),
    ...longest.map((entry) => ({ ...entry, detail: `Longest: ${entry.detail.toLowerCase()}` })),
  ];
}

function listed(haul: Haul): Entry[] {
  if (order === "longest") return haul.longest.map((soup) => soupEntry(haul, soup));
  return (order === "rarest" ? rarestFirst(haul.finds) : haul.finds)
    .slice(0, rows)
    .map((find) => findEntry(haul, find));
}

function redraw(): void {
  clearTimeout(timer);
  const { hunt, isRunning, speed } = hunter;
  const haul = hunt?.haul;
  [timer, wasRunning] = [undefined, isRunning];
  document.body.classList.toggle("hunting", isRunning);
  setText(byId("hunt-run"), isRunning ? "Pause" : hunt ? "Go on" : "Start");
  byId("hunt-summary").hidden = byId("hunt-download").hidden = byId("hunt-orders").hidden = !hunt;
  const pace = speed === undefined ? "" : `, ${speed < 10 ? speed.toFixed(1) : count(Math.round(speed))} a second`;
  setText(byId("hunt-count"), `${count(haul?.soups ?? 0)} soup${haul?.soups === 1 ? "" : "s"}${pace}`);
  setText(byId("hunt-series"), `${haul?.rule} · ${haul?.symmetry} · seed ${hunt?.seed}`);
  setText(byId("hunt-hint"), hint(haul));
  for (const chip of orders) chip.setAttribute("aria-pressed", String(chip.value === order));
  best.show(haul ? highlights(haul) : [], isRunning);
  finds.show(haul ? listed(haul) : [], isRunning);
  byId("hunt-more").hidden = !haul || order === "longest" || haul.finds.length <= rows;
}

async function followRule(): Promise<void> {
  boardRule = stage.rule;
  prospect = await stage.ask("soupRule").then(
    (rule) => ({ rule }),
    (error: unknown) => ({ refusal: messageOf(error) }),
  );
  redraw();
}

function offerBack(old: Hunt): void {
  const act = (): void => stage.report(hunter.replace(old));
  notify(`This has replaced a hunt of ${count(old.haul.soups)} soups.`, { label: "Undo", act });
}

function begin(symmetry: string, seed: string): void {
  const haul = stage.ask("soupRule").then((rule) => emptyHaul(rule, symmetry));
  stage.report(haul.then((haul) => hunter.run({ seed, haul }, offerBack)));
}

export async function openHaul(file: Blob): Promise<void> {
  if (file.size > MOST_BYTES) throw new Error(`A haul can be at most ${MOST_BYTES / 1e6} MB.`);
  const haul = Haul.parse(await file.text());
  // It fails for a rule or a symmetry that is not known here.
  await emptyHaul(haul.rule, haul.symmetry);
  await hunter.replace({ seed: haul.ranges.at(-1)?.seed ?? randomSeed(), haul }, offerBack);
}

async function start(): Promise<void> {
  await instantiate();
  await Promise.all([hunter.catchUp().catch(complain), followRule()]);
  startForm(begin);
  onClick(byId("hunt-run"), () => {
    if (hunter.isRunning) hunter.pause();
    else if (hunter.hunt) stage.report(hunter.run());
    else begin("C1", randomSeed());
  });
  onClick(byId("hunt-download"), () => {
    const { seed, haul } = hunter.hunt ?? {};
    if (haul) download(String(haul), "json", "application/json", `haul ${haul.rule} ${haul.symmetry} ${seed}`);
  });
  for (const chip of orders) onClick(chip, () => (([order, rows] = [chip.value, PAGE]), redraw()));
  onClick(byId("hunt-more"), () => ((rows += PAGE), redraw()));
  stage.on("frame", () => stage.rule !== boardRule && void followRule());
  addEventListener("focus", () => hunter.catchUp().catch(() => {}));
}

export const ready = start();
