// The dialog in which a symmetry and a seed start a hunt or, with a number, open one soup.
import { effect, signal } from "@preact/signals-core";
import { symmetries } from "#bindings";
import { byId, make, messageOf, onSubmit } from "../dom.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { randomId } from "../storage/database.js";
import { rleOf } from "./soups.js";

export const randomSeed = (): string => randomId().slice(-8);

export function startForm({ editor, dialogs, files }: Page, hunt: (symmetry: string, seed: string) => void): void {
  const [symmetry, seed] = [byId("soup-symmetry", "select"), byId("soup-seed", "input")];
  const [number, error] = [byId("soup-number", "input"), signal("")];
  effect(() => void (byId("soup-error").textContent = error.value));
  symmetry.append(
    ...symmetries()
      .split(", ")
      .map((name) => make("option", {}, name)),
  );
  const element = dialogs.onOpen("soups", () => {
    error.value = "";
    seed.value ||= randomSeed();
  });

  onSubmit(element, async ({ submitter }) => {
    error.value = "";
    try {
      if (submitter?.getAttribute("value") === "hunt") {
        hunt(symmetry.value, seed.value);
        seed.value = "";
      } else {
        const digits = number.value.replace(/[,\s]/g, "");
        const soup = { seed: seed.value, number: /^\d*$/.test(digits) ? Number(digits) : NaN };
        if (!Number.isSafeInteger(soup.number))
          throw new Error(t("hunt-bad-number", { most: Number.MAX_SAFE_INTEGER }));
        const series = { rule: await editor.ask("soupRule"), symmetry: symmetry.value };
        await files.take(rleOf(series, soup), "exactExample");
      }
      dialogs.close();
    } catch (failure) {
      error.value = messageOf(failure);
    }
  });
}
