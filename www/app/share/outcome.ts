// What a dialog says about how the last thing that was asked of it went.
import { all, byId, messageOf, onClick } from "../dom.js";
import { t } from "../messages/messages.js";

/** How long a Copy button says that it has copied, in milliseconds. */
const COPIED_TIME = 2000;

/** Opens the system's share sheet. Closing that without sending anything is no failure. */
export function shareWithSystem(data: ShareData): Promise<void> {
  return navigator.share(data).catch((cause: unknown) => {
    if ((cause as Error).name !== "AbortError") throw new Error(t("share-sheet-refused"), { cause });
  });
}

export class Outcome {
  readonly #done: HTMLElement;
  readonly #error: HTMLElement;

  constructor(dialogId: string) {
    [this.#done, this.#error] = [byId(`${dialogId}-done`), byId(`${dialogId}-error`)];
  }

  clear(): void {
    this.#done.textContent = this.#error.textContent = "";
  }

  fail(failure: unknown): void {
    this.#error.textContent = messageOf(failure);
  }

  /** Has a button do some work, and shows how it went. */
  onUse(button: HTMLElement, success: string, work: () => Promise<unknown>): void {
    onClick(button, () => {
      this.clear();
      work().then(
        () => (this.#done.textContent = success),
        (failure: unknown) => this.fail(failure),
      );
    });
  }

  /** Has a button copy something, and say so itself for a moment. */
  onCopy(button: HTMLElement, what: string, copy: () => Promise<void>): void {
    const [label] = all("span", button);
    const usual = label.textContent;
    this.onUse(button, t("share-on-clipboard", { what }), async () => {
      await copy();
      label.textContent = t("share-copied");
      setTimeout(() => (label.textContent = usual), COPIED_TIME);
    });
  }
}
