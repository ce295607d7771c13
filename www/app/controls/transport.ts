// The controls for time: play, speed and the timeline. Their buttons carry their own commands.
import { effect, signal } from "@preact/signals-core";
import { bind, bindText, byId } from "../dom.js";
import { dress } from "../icons.js";
import { t } from "../messages/messages.js";
import { describeSpeed } from "../messages/speed.js";
import type { Page } from "../page.js";

/** A slider counts in floats, so a longer past than this is cut into this many stops. */
const MOST_STOPS = 1_000_000_000n;

/** With this many stops, a slider that stays at its end need not be told of more. */
const FINE_ENOUGH = 1000;

function startTimeline({ editor }: Page): void {
  const timeline = byId("timeline", "input");
  /** How many of the slider's moves are still on their way. Until they arrive, frames must not move it back. */
  const moves = signal(0);

  effect(() => {
    const { generation, earliest, furthest, running } = editor.frame.value;
    const isAtEnd = timeline.value === timeline.max && Number(timeline.max) >= FINE_ENOUGH;
    if (moves.value > 0 || (running && generation === furthest && isAtEnd)) return;
    const span = furthest - earliest;
    const stops = span < MOST_STOPS ? span : MOST_STOPS;
    timeline.disabled = span === 0n;
    timeline.max = String(stops);
    timeline.value = String(span && ((generation - earliest) * stops) / span);
    timeline.setAttribute("aria-valuetext", t("timeline-value", { generation }));
  });

  timeline.addEventListener("input", () => {
    const { earliest, furthest } = editor.frame.value;
    const target = earliest + (BigInt(timeline.valueAsNumber) * (furthest - earliest)) / BigInt(timeline.max);
    moves.value++;
    editor.report(editor.run({ goTo: String(target) }).finally(() => moves.value--));
  });
}

export function startTransport(page: Page): void {
  const { editor } = page;
  const [play, rewind, speed] = [byId("play"), byId("rewind"), editor.figure("speed")];
  bind(
    () => editor.frame.value.running,
    (running) => (running ? dress(play, "pause", t("pause")) : dress(play, "play", t("play"))),
  );
  bindText(byId("speed-asked"), () => describeSpeed(speed.value));
  bind(
    () => [undefined, editor.frame.value.generation].includes(editor.frame.value.start),
    (isAtStart) => {
      if (isAtStart && document.activeElement === rewind) play.focus();
      rewind.hidden = isAtStart;
    },
  );
  startTimeline(page);
}
