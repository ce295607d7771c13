// A step of the tour in the guide: what to do, how much of it is done, and the way on. The editor judges the tasks.
import { showInCatalogue } from "../dialogs/patterns.js";
import { all, bindClass, make, onClick, setText } from "../dom.js";
import type { TourProgress, TourTask } from "../editor/types.js";
import type { GuideContent } from "../guide.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

/** The `data-command` of the button that does each task. */
const BUTTONS: Partial<Record<TourTask, string>> = {
  play: "togglePlay",
  step: "step",
  "step-again": "step",
  "step-back": "stepBack",
  faster: "faster",
};

/** A message about the step, which says "tap" on a touch screen. */
function stepWords({ id }: TourProgress, part: string): string {
  return t(`tour-${id}-${part}`, { pointer: matchMedia("(pointer: coarse)").matches ? "touch" : "mouse" });
}

export const stepTitle = (tour: TourProgress): string => stepWords(tour, "title");

function taskItems(tour: TourProgress): HTMLElement[] {
  return tour.tasks.map(({ id }) => make("li", {}, stepWords(tour, id), make("span", { class: "unseen" })));
}

function dotsOf({ step, steps }: TourProgress): HTMLElement {
  const dots = Array.from({ length: steps }, (_, at) => make("i", { class: at <= step ? "reached" : "" }));
  return make(
    "span",
    { class: "dots", role: "img", "aria-label": t("tour-place", { step: step + 1, steps }) },
    ...dots,
  );
}

/** The card of one step. Its elements last as long as the step, so that a screen reader hears only what changes. */
export class StepCard implements GuideContent {
  readonly body: HTMLElement[];
  readonly footer: HTMLElement[];

  readonly #text = make("p", { "aria-live": "polite" });
  readonly #slip = make("p", { class: "slip", role: "status" });
  readonly #tasks: HTMLElement[];
  readonly #again = make("button", { class: "link" }, t("tour-again"));
  readonly #next = make("button");

  constructor(page: Page, tour: TourProgress) {
    this.#tasks = taskItems(tour);
    const style = tour.isInAnyOrder ? "tasks paired" : "tasks";
    this.body = [this.#text, this.#slip, make("ul", { class: style, "aria-live": "polite" }, ...this.#tasks)];
    this.footer = [dotsOf(tour), this.#again, this.#next];
    onClick(this.#again, () => page.editor.send({ startTour: tour.step }));
    onClick(this.#next, () => {
      if (tour.step + 1 < tour.steps) return page.editor.send({ startTour: tour.step + 1 });
      page.editor.send("closeGuide");
      // The dialog gives the focus back to whatever has it now, and this button is about to go.
      page.editor.focus();
      showInCatalogue(page);
    });
    this.show(tour);
  }

  show(tour: TourProgress): void {
    const pending = tour.tasks.findIndex(({ isDone }) => !isDone);
    const isOver = pending < 0;
    tour.tasks.forEach(({ isDone }, at) => {
      const item = this.#tasks[at];
      item.classList.toggle("done", isDone);
      item.classList.toggle("later", !tour.isInAnyOrder && !isOver && at > pending);
      setText(item.children[0], isDone ? t("tour-task-done") : "");
    });
    setText(this.#text, stepWords(tour, isOver ? "conclusion" : "text"));
    this.#text.classList.toggle("moral", isOver);
    setText(this.#slip, tour.slip ? t(`tour-slip-${tour.slip}`) : "");

    const onward = tour.step + 1 < tour.steps ? "tour-next" : "tour-finish";
    setText(this.#next, t(isOver ? onward : "tour-skip"));
    this.#next.className = isOver ? "primary" : "outlined";
    this.#again.hidden = isOver;
  }
}

/** Rings the button that does the first task not yet done. After a slip no button does it, so none is ringed. */
export function startRinging({ editor }: Page): void {
  const tour = editor.watch("tour");
  const wanted = (): string | undefined => {
    const task = tour.value?.tasks.find(({ isDone }) => !isDone);
    return task && !tour.value?.slip ? BUTTONS[task.id] : undefined;
  };
  for (const button of all("#transport [data-command]"))
    bindClass(button, "beckoning", () => button.dataset.command === wanted());
}
