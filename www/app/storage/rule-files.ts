// The rule files that the visitor has opened. Each is kept under its rule's name, so that boards can go on using it.
import type { Editor } from "../editor/editor.js";
import { getMatching, transact } from "./database.js";
import { isText } from "./shapes.js";

const VERSION = 1;

export interface RuleFile {
  name: string;
  text: string;
}

export const toRuleRecord = ({ name, text }: RuleFile): object => ({ version: VERSION, name, text });

export function asRuleFile(value: unknown): RuleFile | undefined {
  const { version, name, text } = Object(value);
  return version === VERSION && isText(name) && isText(text) ? { name, text } : undefined;
}

export async function readRuleFiles(): Promise<RuleFile[]> {
  return (await getMatching(/^rule:/)).flatMap(([, value]) => asRuleFile(value) ?? []);
}

/** Writes a rule file if there is none by its name, or if `replaces` and the old one can be read. Gives whether it did. */
export function writeRuleFile(file: RuleFile, { replaces }: { replaces: boolean }): Promise<boolean> {
  const key = `rule:${file.name}`;
  return transact(key, (stored, objects) => {
    const isAllowed = stored === undefined || (replaces && asRuleFile(stored) !== undefined);
    if (isAllowed) objects.put(toRuleRecord(file), key);
    return isAllowed;
  });
}

/** Keeps the engine's rule files and the stored ones in step. */
export class RuleFiles {
  readonly #editor: Editor;
  /** The text of each rule file that the engine has, by name. */
  readonly #defined = new Map<string, string>();
  readonly #unwritten = new Map<string, RuleFile>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Writes rule files that the engine has opened. What fails stays to be written the next time. */
  async save(files: RuleFile[]): Promise<void> {
    for (const file of files) {
      this.#defined.set(file.name, file.text);
      this.#unwritten.set(file.name, file);
    }
    for (const file of this.#unwritten.values()) {
      await writeRuleFile(file, { replaces: true });
      this.#unwritten.delete(file.name);
    }
  }

  /** Gives the engine the stored rule files whose names it does not know. If storage fails, the autosave says so. */
  async defineNew(): Promise<void> {
    const files = (await readRuleFiles().catch(() => [])).filter(({ name }) => !this.#defined.has(name));
    for (const { name, text } of files) this.#defined.set(name, text);
    this.#define(files.map(({ text }) => text));
  }

  /** Gives a new engine the rule files that the lost one had. */
  defineAgain(): void {
    this.#define([...this.#defined.values()]);
  }

  #define(texts: string[]): void {
    if (texts.length > 0) this.#editor.send({ defineRules: texts });
  }
}
