// The figures at the top left, and the board's name under them.
import { effect, signal } from "@preact/signals-core";
import type { Frame } from "../../package/internal/host.js";
import { count } from "../../package/internal/numbers.js";
import { bind, bindAttribute, bindClass, bindText, byId, onChange, setText, showWhile } from "../dom.js";
import { t } from "../messages/messages.js";
import { describeRule } from "../messages/rule.js";
import { describeSpeed } from "../messages/speed.js";
import type { Page } from "../page.js";

/** Above a generation a frame the figures are a blur, so they change only this often, in milliseconds. */
const BLUR_INTERVAL = 200;

function showFigures({ editor }: Page): void {
  const [generation, population, speed] = [byId("generation"), byId("population"), byId("speed")];
  const narrow = matchMedia("(max-width: 900px)");
  const isNarrow = signal(narrow.matches);
  narrow.addEventListener("change", () => (isNarrow.value = narrow.matches));

  let [shown, shownAt] = [editor.frame.peek(), 0];
  effect(() => {
    const [frame, digits] = [editor.frame.value, isNarrow.value ? 7 : 13];
    const runsAsBefore = frame.running && shown.running && shown.speed === frame.speed;
    const isBlur = runsAsBefore && frame.speed > 64 && shown.revision === frame.revision;
    if (isBlur && performance.now() - shownAt < BLUR_INTERVAL) return;
    [shown, shownAt] = [frame, performance.now()];
    setText(generation, count(frame.generation, digits));
    setText(population, count(frame.population, digits));
    // The speed that was asked for is between the Slower and Faster buttons.
    setText(speed, describeSpeed(frame.reached ?? frame.speed, !isNarrow.value));
  });
}

/** What a screen reader is told of a new frame. A running board's figures change too fast, so they wait until it stops. */
function describeChange(frame: Frame, before: Frame): string | undefined {
  const { generation, population, running, speed } = frame;
  if (running !== before.running) return running ? t("running") : t("announce-paused", { generation, population });
  if (speed !== before.speed) return speed === Infinity ? t("announce-max-speed") : t("announce-speed", { speed });
  const hasMoved = frame.revision === before.revision && generation !== before.generation;
  const isStill = !running && frame.progress === undefined;
  return hasMoved && isStill ? t("announce-generation", { generation, population }) : undefined;
}

export function startStatus(page: Page): void {
  const { editor, notices } = page;
  const [running, facts] = [editor.figure("running"), editor.watch("document")];
  bindText(byId("state"), () => (running.value ? t("running") : t("paused")));
  bindClass(byId("state"), "running", () => running.value);
  bindText(byId("rule"), () => describeRule(facts.value));
  bindAttribute(byId("rule"), "title", () => facts.value.rule);
  showFigures(page);
  onChange(
    () => editor.frame.value,
    (frame, before) => {
      const change = describeChange(frame, before);
      if (change) notices.announce(change);
    },
  );

  const nameButton = byId("pattern-name");
  showWhile(nameButton, () => facts.value.hasDescription);
  bindText(nameButton.children[1], () => facts.value.name || t("about-unnamed"));
  bind(
    () => facts.value.name,
    (name) => (document.title = name ? t("title-named", { name }) : t("title")),
  );
}
