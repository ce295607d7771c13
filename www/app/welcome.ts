// The line and the three starters on an empty board.
import { stage } from "./board.js";
import { SOUP_DENSITY } from "./commands.js";
import { all, byId, onClick } from "./dom.js";
import { open } from "./files.js";
import { LIBRARY, sourceOf } from "./library/library.js";

async function start(name: string | undefined): Promise<void> {
  const entry = LIBRARY.find((entry) => entry.name === name);
  await (entry ? open(sourceOf(entry)) : stage.run("fillAtRandom", SOUP_DENSITY, true));
  stage.setRunning(true);
}

export function startWelcome(): void {
  const welcome = byId("welcome");
  for (const button of all("[data-starter]")) onClick(button, () => stage.report(start(button.dataset.starter)));
  stage.on("frame", ({ population, generation, outlines, running }) => {
    const hidden = population > 0n || generation > 0n || outlines.length > 0 || running;
    if (welcome.hidden !== hidden) welcome.hidden = hidden;
  });
}
