// What comes with a floating stamp: what it would do there, how it is laid, the search for a place, and recent stamps.
import type { Prospects } from "#bindings";
import { count } from "../package/internal/numbers.js";
import { interrupt, stage } from "./board.js";
import { all, byId, make, onClick, setText, thumbnail, withCommas } from "./dom.js";
import { take } from "./files.js";
import { notify } from "./notices.js";

const [card, outlook, finds] = [byId("prospects"), byId("outlook"), byId("finds")];
const [blend, goal] = [byId("blend", "select"), byId("goal", "select")];

let recent = "";

function show(prospects: Prospects): void {
  card.hidden = !prospects.blend;
  blend.value = prospects.blend ?? "or";
  goal.hidden = outlook.hidden = prospects.outlook === undefined;
  // The last sentence stays, faded, until the next is ready, so that the card does not jump about.
  outlook.setAttribute("aria-busy", String(prospects.outlook === ""));
  if (prospects.outlook !== "") setText(outlook, withCommas(prospects.outlook ?? "Looking ahead…"));
  finds.hidden = !prospects.finds;
  setText(byId("find-number"), `${prospects.find} of ${prospects.finds}`);
}

async function findPosition(): Promise<void> {
  const wanted = goal.value;
  goal.value = "";
  stage.setRunning(false);
  interrupt();
  const search = (await stage.run("findPositions", wanted)) as { found: number; tried: number } | undefined;
  if (search?.found === 0)
    notify(`None of the ${count(search.tried)} nearby placings does that. Try it somewhere else.`);
}

async function showRecent(): Promise<void> {
  const stamps = await stage.ask("recentStamps");
  if (stamps.join() === recent) return;
  recent = stamps.join();
  const button = (pattern: string, at: number): HTMLElement => {
    const element = make(
      "button",
      { "aria-label": `Recent stamp ${at + 1}`, title: "Stamp again" },
      thumbnail(pattern),
    );
    onClick(element, () => stage.report(take(pattern, "stamp")));
    return element;
  };
  for (const row of all(".recent-stamps")) {
    row.hidden = stamps.length === 0;
    all("div", row)[0].replaceChildren(...stamps.map(button));
  }
}

export function startBuilding(): void {
  let revision: number | undefined;
  stage.on("frame", (frame) => {
    if (!card.hidden || frame.scene.overlays.length > 0) stage.report(stage.ask("prospects").then(show));
    if (frame.revision !== revision && !card.hidden) stage.report(showRecent());
    revision = frame.revision;
  });
  blend.addEventListener("change", () => stage.send("setBlend", blend.value));
  goal.addEventListener("change", () => goal.value && stage.report(findPosition()));
  onClick(byId("previous-find"), () => stage.send("showFind", -1));
  onClick(byId("next-find"), () => stage.send("showFind", 1));
}
