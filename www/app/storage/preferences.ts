// The visitor's preferences, which last across visits. The editor owns the look and the rule for new boards.
import { effect, signal } from "@preact/signals-core";
import type { Editor } from "../editor/editor.js";
import { getMany, transact } from "./database.js";
import { asLook, isText } from "./shapes.js";

const [KEY, VERSION] = ["settings", 1];

type Settings = Record<string, unknown>;

const asSettings = (value: unknown): Settings | undefined =>
  Object(value).version === VERSION ? (value as Settings) : undefined;

/** Changes only these settings, so that another tab's changes stand. If storage fails, the autosave says so. */
function writeSettings(changes: Settings): Promise<void> {
  return transact(KEY, (stored, objects) => {
    if (stored === undefined || asSettings(stored))
      objects.put({ ...asSettings(stored), ...changes, version: VERSION }, KEY);
  }).catch(() => {});
}

export class Preferences {
  readonly graph = signal(false);

  readonly #editor: Editor;
  /** The settings as the visitor last had them. */
  #settings: Settings = {};
  /** While the editor is being given the settings, what it reports is not the visitor's doing. */
  #isRestoring = false;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Applies the stored settings, and stores each change from then on. `olderRule` is asked if they have no rule. */
  async start(olderRule: () => Promise<string | undefined>): Promise<void> {
    const [stored] = await getMany([KEY]).catch(() => []);
    const settings = (this.#settings = { ...asSettings(stored) });
    if (!isText(settings.rule)) {
      settings.rule = await olderRule().catch(() => undefined);
      if (settings.rule) await writeSettings({ rule: settings.rule });
    }
    this.graph.value = settings.graph === true;
    await this.restore();

    effect(() => {
      const [now, before] = [this.#current(), this.#settings];
      const changes = Object.entries(now).filter(([name, value]) => value !== before[name]);
      if (this.#isRestoring || changes.length === 0) return;
      this.#settings = now;
      void writeSettings(Object.fromEntries(changes));
    });
  }

  /** Gives the editor its part of the settings. */
  async restore(): Promise<void> {
    const { theme, rule, ...lenses } = this.#settings;
    this.#isRestoring = true;
    await this.#editor.run({
      restorePreferences: { look: asLook(theme, lenses), rule: isText(rule) ? rule : this.#editor.status.chosenRule },
    });
    [this.#settings, this.#isRestoring] = [this.#current(), false];
  }

  #current(): Settings {
    const [{ theme, lenses }, rule] = [
      this.#editor.watch("preferredLook").value,
      this.#editor.watch("chosenRule").value,
    ];
    return { theme, graph: this.graph.value, ...lenses, rule };
  }
}
