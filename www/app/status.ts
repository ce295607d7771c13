// The figures at the top left.
import type { Frame } from "../package/internal/host.js";
import { count, rate } from "../package/internal/numbers.js";
import { stage } from "./board.js";
import { byId, setText } from "./dom.js";
import { announce } from "./notices.js";

/** Above a generation a frame the figures are a blur, so they change only this often, in milliseconds. */
const BLUR_INTERVAL = 200;

const [state, generation, population, speed, rule] = ["state", "generation", "population", "speed", "rule"].map((id) =>
  byId(id),
);
const nameButton = byId("pattern-name");
const narrow = matchMedia("(max-width: 900px)");

function show(frame: Frame): void {
  const digits = narrow.matches ? 7 : 13;
  setText(state, frame.running ? "Running" : "Paused");
  state.classList.toggle("running", frame.running);
  setText(generation, count(frame.generation, digits));
  setText(population, count(frame.population, digits));
  const reached = frame.reached === undefined ? undefined : rate(frame.reached);
  setText(speed, reached && !narrow.matches ? `${reached} of ${rate(frame.speed)}` : (reached ?? rate(frame.speed)));
  setText(rule, stage.rule);
}

/** A running board's figures change too fast to be read out, so they are told when it stops. */
function tell(frame: Frame, before: Frame): void {
  const figures = (): string => `generation ${count(frame.generation)}, population ${count(frame.population)}`;
  if (frame.running !== before.running) announce(frame.running ? "Running" : `Paused at ${figures()}`);
  else if (frame.speed !== before.speed) announce(`Speed ${rate(frame.speed).replace("/s", " generations a second")}`);
  else if (
    !frame.running &&
    frame.progress === undefined &&
    frame.revision === before.revision &&
    frame.generation !== before.generation
  ) {
    announce(`At ${figures()}`);
  }
}

async function showName(): Promise<void> {
  const { name, author, comments } = await stage.ask("about");
  nameButton.hidden = !(name || author || comments);
  setText(nameButton.children[1], name || "About this pattern");
  document.title = name ? `${name} · Lifeboard` : "Lifeboard";
}

export function startStatus(): void {
  let before: Frame | undefined;
  let shownAt = 0;
  stage.on("frame", (frame) => {
    const isBlur =
      frame.running &&
      frame.speed > 64 &&
      before?.running &&
      before.speed === frame.speed &&
      before.revision === frame.revision;
    if (isBlur && performance.now() - shownAt < BLUR_INTERVAL) return;
    shownAt = performance.now();
    show(frame);
    if (before) tell(frame, before);
    if (frame.revision !== before?.revision) stage.report(showName());
    before = frame;
  });
}
