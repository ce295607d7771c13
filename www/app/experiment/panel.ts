// Experiment's part of the Explore panel.
import { computed, effect } from "@preact/signals-core";
import type { Design } from "#bindings";
import { countDone } from "../../package/internal/experiment.js";
import { instantiate } from "../../package/internal/wasm.js";
import { all, bind, bindText, byId, make, messageOf, onClick, onSubmit, showWhile } from "../dom.js";
import type { ExperimentFiles } from "../files.js";
import { iconButton } from "../icons.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { type Experiment, keyOf, readExperimentLink } from "../storage/experiments.js";
import { DesignForm } from "./form.js";
import { startResults } from "./results.js";
import { Runner } from "./runner.js";
import { planOf, titleOf } from "./summary.js";

function startKept({ editor }: Page, runner: Runner): void {
  const [{ state }, list] = [runner, byId("experiment-list")];
  function row(experiment: Experiment): HTMLElement {
    const [title, isDeleted] = [titleOf(experiment.design), state.value.deleted.includes(experiment)];
    const words = make("span", {}, make("b", {}, title), make("small", {}, planOf(experiment.design)));
    const open = isDeleted
      ? make("button", { class: "link" }, t("offer-undo"))
      : make("button", { class: "entry", "aria-current": String(experiment === state.value.shown) }, words);
    onClick(open, () => editor.report(runner.show(experiment)));
    if (isDeleted) return make("li", {}, make("span", { class: "hint entry" }, t("board-deleted", { title })), open);
    return make(
      "li",
      {},
      open,
      iconButton("delete", t("board-delete", { title }), () => editor.report(runner.delete(experiment))),
    );
  }
  const [experiments, deleted, shown] = (["experiments", "deleted", "shown"] as const).map((name) =>
    computed(() => state.value[name]),
  );
  bind(
    () => [experiments.value, deleted.value, shown.value],
    () => {
      const focused = all("li", list).findIndex((item) => item.contains(document.activeElement));
      list.replaceChildren(...state.value.experiments.map(row));
      list.children[focused]?.querySelector("button")?.focus();
    },
  );
  showWhile(byId("experiment-kept"), () => state.value.experiments.length);
  bindText(byId("experiment-kept-title"), () =>
    t("experiment-kept", { count: state.value.experiments.length - state.value.deleted.length }),
  );
}

export async function startPanel(page: Page): Promise<ExperimentFiles> {
  const { editor, notices } = page;
  const [runner, error] = [new Runner(), byId("experiment-error")];
  const { state } = runner;
  const form = new DesignForm(editor.status.document.ruleName ?? editor.status.document.rule.split(":")[0]);
  await Promise.all([instantiate(), runner.catchUp()]);

  /** The design that the fields spell, if they spell one. */
  const typed = computed(() => {
    void form.edits.value;
    try {
      return form.read();
    } catch {
      return undefined;
    }
  });
  /** Whether the fields spell the experiment that is shown, and how much of that has been done. */
  const progress = computed(() => {
    const { shown } = state.value;
    return shown && typed.value && keyOf(typed.value) === keyOf(shown.design)
      ? countDone(shown.results) / shown.results.length
      : 0;
  });
  async function run(design: () => Design): Promise<void> {
    error.textContent = "";
    try {
      const running = runner.run(design());
      byId("experiment-results").scrollIntoView({ block: "nearest" });
      await running;
    } catch (failure) {
      error.textContent = messageOf(failure);
      byId("experiment-settings", "details").open = true;
    }
  }

  bind(
    () => state.value.shown,
    (shown) => shown && form.show(shown.design),
  );
  bindText(byId("experiment-plan"), () => (typed.value ? planOf(typed.value) : ""));
  bindText(byId("experiment-run"), () => {
    if (state.value.isRunning) return t("experiment-stop");
    return t(progress.value === 0 ? "experiment-run" : progress.value < 1 ? "hunt-go-on" : "experiment-again");
  });
  const bar = byId("experiment-progress", "progress");
  showWhile(bar, () => state.value.isRunning);
  effect(
    () =>
      void (bar.value = state.value.shown
        ? countDone(state.value.shown.results) / state.value.shown.results.length
        : 0),
  );
  byId("experiment-form").addEventListener("input", () => (error.textContent = ""));
  onSubmit(byId("experiment-form"), () => {
    if (state.value.isRunning) return runner.stop();
    // The same seed would only give the same figures.
    const newSeed = progress.value === 1 && { seed: String(Math.floor(1e6 * Math.random())) };
    return run(() => ({ ...form.read(), ...newSeed }));
  });

  startResults(page, runner);
  startKept(page, runner);
  const warning = { text: t("experiment-not-kept") };
  notices.warn(computed(() => (state.value.unsaved.length > 0 ? warning : undefined)));
  addEventListener("focus", () => void runner.catchUp());

  return {
    catchUp: () => runner.catchUp(),
    async openLink(fragment) {
      const design = readExperimentLink(fragment);
      if (typeof design === "string") throw new Error(t(design));
      void run(() => design);
    },
  };
}
