// The ways into Experiment, whose script is fetched when one is first taken.
import { bind, bindAttribute, bindClass, byId, onClick, showWhile } from "../dom.js";
import type { ExperimentFiles } from "../files.js";
import { late } from "../late.js";
import type { Page } from "../page.js";
import { findExperimentLink } from "../storage/experiments.js";

export function startExperiments(page: Page): void {
  const { editor, files, panels } = page;
  const toggle = byId("experiment-toggle");
  let panel: Promise<ExperimentFiles> | undefined;

  async function show(shown: boolean): Promise<ExperimentFiles> {
    const { startPanel } = await late(page, import("./panel.js"));
    const started = await (panel ??= startPanel(page));
    panels.experiment.value = shown;
    return started;
  }

  const isShown = (): boolean => panels.experiment.value;
  showWhile(byId("experiment"), isShown);
  bindClass(document.body, "experiment-shown", isShown);
  bindAttribute(toggle, "aria-expanded", isShown);
  bind(
    () => isShown() && panels.explore.value,
    (isInView) => isInView && toggle.scrollIntoView({ block: "start" }),
  );
  onClick(toggle, () => editor.report(show(!isShown())));

  files.experiments = {
    async openLink(fragment) {
      const started = await show(true);
      panels.explore.value = true;
      await started.openLink(fragment);
    },
    catchUp: async () => (await panel)?.catchUp(),
  };

  const openAddress = (): void => {
    const fragment = findExperimentLink(location.hash);
    if (!fragment) return;
    // The experiment is kept from now on, and a reload must not begin it again.
    history.replaceState(history.state, "", location.pathname + location.search);
    editor.report(files.take(fragment, "board"));
  };
  addEventListener("hashchange", openAddress);
  openAddress();
}
