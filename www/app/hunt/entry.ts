// The ways into Hunt, whose script is fetched when one is first taken.
import { bind, bindAttribute, bindClass, byId, onClick, showWhile } from "../dom.js";
import type { HuntFiles } from "../files.js";
import { late } from "../late.js";
import type { Page } from "../page.js";

export function startHunt(page: Page): void {
  const { editor, files, panels } = page;
  const toggle = byId("hunt-toggle");
  let panel: Promise<HuntFiles> | undefined;

  async function show(shown: boolean): Promise<HuntFiles> {
    const { startPanel } = await late(page, import("./panel.js"));
    const started = await (panel ??= startPanel(page));
    panels.hunt.value = shown;
    return started;
  }

  const isShown = (): boolean => panels.hunt.value;
  showWhile(byId("hunt"), isShown);
  bindClass(document.body, "hunt-shown", isShown);
  bindAttribute(toggle, "aria-expanded", isShown);
  bind(
    () => panels.hunt.value && panels.explore.value,
    (isInView) => isInView && toggle.scrollIntoView({ block: "start" }),
  );
  onClick(toggle, () => editor.report(show(!isShown())));
  files.hunt = {
    async openHaul(file) {
      panels.explore.value = true;
      await (await show(true)).openHaul(file);
    },
    catchUp: async () => (await panel)?.catchUp(),
  };
}
