// The controls for time: play, step, speed and the timeline.
import { type Action, actions } from "../package/internal/actions.js";
import { count, rate } from "../package/internal/numbers.js";
import { interrupt, stage } from "./board.js";
import { all, byId, onClick, setText } from "./dom.js";
import { dress } from "./icons.js";
import { offerUndo } from "./notices.js";

/** A slider counts in floats, so a longer past than this is cut into this many stops. */
const MOST_STOPS = 1_000_000_000n;

/** With this many stops, a slider that stays at its end need not be told of more. */
const FINE_ENOUGH = 1000;

const [play, speed, rewind, timeline] = [byId("play"), byId("speed-asked"), byId("rewind"), byId("timeline", "input")];

function startTimeline(): void {
  let scrubbing = 0;
  const stopsIn = (span: bigint): bigint => (span < MOST_STOPS ? span : MOST_STOPS);

  stage.on("frame", ({ generation, start, earliest, furthest, running }) => {
    const isAtStart = start === undefined || start === generation;
    if (rewind.hidden !== isAtStart) {
      if (document.activeElement === rewind) play.focus();
      rewind.hidden = isAtStart;
    }
    const span = furthest - earliest;
    const isAtEnd = timeline.value === timeline.max && Number(timeline.max) >= FINE_ENOUGH;
    const staysAtEnd = running && generation === furthest && isAtEnd;
    if (scrubbing > 0 || staysAtEnd) return;
    timeline.disabled = span === 0n;
    timeline.max = String(stopsIn(span));
    timeline.value = String(span && ((generation - earliest) * stopsIn(span)) / span);
    timeline.setAttribute("aria-valuetext", `Generation ${count(generation)}`);
  });

  timeline.addEventListener("input", () => {
    if (!stage.shown) return;
    const { earliest, furthest } = stage.shown;
    const target = earliest + (BigInt(timeline.valueAsNumber) * (furthest - earliest)) / BigInt(timeline.max);
    stage.setRunning(false);
    interrupt();
    scrubbing++;
    stage.report(stage.run("goTo", target).finally(() => scrubbing--));
  });
}

export function startTransport(): void {
  for (const button of all("[data-action]")) onClick(button, () => actions[button.dataset.action as Action](stage));
  stage.on("reset", () => {
    const rule = stage.rule.split(":")[0] === "B3/S23" ? "" : ` The rule is still ${stage.rule}.`;
    stage.report(stage.ask("reset").then(() => offerUndo(`The board was reset.${rule}`)));
  });
  let wasRunning = false;
  stage.on("frame", (frame) => {
    if (frame.running !== wasRunning) dress(play, frame.running ? "pause" : "play", frame.running ? "Pause" : "Play");
    wasRunning = frame.running;
    setText(speed, rate(frame.speed));
  });
  startTimeline();
}
