// Opens and closes the Explore panel.
import { bind, byId, onChange, onClick } from "../dom.js";
import type { Page } from "../page.js";

export function startExplore({ editor, panels }: Page): void {
  const [panel, toggle, isOpen] = [byId("explore"), byId("explore-toggle"), panels.explore];
  bind(
    () => isOpen.value,
    (open) => {
      if (panel.contains(document.activeElement)) editor.focus();
      panel.hidden = !open;
      document.body.classList.toggle("exploring", open);
      toggle.setAttribute("aria-expanded", String(open));
    },
  );
  onChange(
    () => isOpen.value,
    (open) => open || editor.send({ highlight: null }),
  );

  const show = (open: boolean, { detail }: MouseEvent): void => {
    isOpen.value = open;
    if (detail === 0) (open ? byId("identify") : toggle).focus();
  };
  onClick(toggle, (event) => show(!isOpen.value, event));
  onClick(byId("explore-close"), (event) => show(false, event));
}
