// Patterns in from files and text, and files out.
import type { Failure } from "#bindings";
import { sourceBytes } from "../package/internal/source.js";
import { offerChoice } from "./dialogs/choice.js";
import { byId, make, messageOf } from "./dom.js";
import type { Opening, Purpose } from "./editor/types.js";
import { Images } from "./images.js";
import { t } from "./messages/messages.js";
import type { Page } from "./page.js";
import { readArchive } from "./storage/archive.js";
import { findExperimentLink } from "./storage/experiments.js";
import { findLink, readLink } from "./storage/link.js";
import type { RuleFiles } from "./storage/rule-files.js";

/** The engine refuses more than this, so there is no need to read further to find that out. */
const MOST_BYTES = 128_000_000;

/** A short text with a letter in it, and none of the signs that code and pattern files are made of. */
const PLAIN_WORDS = /^(?=.*[\p{L}\p{So}])[^=$#<>{}[\]\\/|*]{1,80}$/u;

/** The `format` of a file that is Lifeboard's own JSON. A program that has sorted its keys may have moved that anywhere. */
async function ownFormat(file: Blob): Promise<string | undefined> {
  const start = await file.slice(0, 200).text();
  const format = /"format"\s*:\s*"lifeboard-(haul|boards)"/;
  if (!start.trimStart().startsWith("{")) return undefined;
  return (format.exec(start) ?? format.exec(await file.slice(0, MOST_BYTES).text()))?.[1];
}

/** The name of a file, less whatever a file system might take for something else. */
export function fileName(name: string, extension: string): string {
  const words = name.replace(/\.(rle|cells|life?|mcl?|txt)(\.gz)?$/i, "").match(/[\p{L}\p{N}\p{M}]+/gu);
  return `${words?.join("-").slice(0, 80) ?? t("file-unnamed")}.${extension}`;
}

export function download(content: BlobPart, extension: string, type: string, name: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: fileName(name, extension) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The ways in which files reach Hunt, whose script is fetched on need. */
export interface HuntFiles {
  openHaul(file: Blob): Promise<void>;
  /** Lists the hunts again, since a file of boards may have added some. */
  catchUp(): Promise<void>;
}

/** The ways in which links and files reach Experiment, whose script is fetched on need. */
export interface ExperimentFiles {
  openLink(fragment: string): Promise<void>;
  /** Lists the experiments again, since a file of boards may have added some. */
  catchUp(): Promise<void>;
}

type Parts = Pick<Page, "editor" | "notices" | "dialogs" | "boards">;

export class Files {
  /** `startHunt` sets this. */
  hunt: HuntFiles | undefined;
  /** `startExperiments` sets this. */
  experiments: ExperimentFiles | undefined;

  readonly #page: Parts;
  readonly #ruleFiles: RuleFiles;
  readonly #images: Images;
  readonly #picker = byId("file", "input");

  constructor(page: Parts, ruleFiles: RuleFiles) {
    [this.#page, this.#ruleFiles, this.#images] = [page, ruleFiles, new Images(page)];
    const { dialogs, editor } = page;
    this.#picker.addEventListener("change", () => {
      dialogs.close();
      editor.report(this.openAll([...(this.#picker.files ?? [])]).finally(() => (this.#picker.value = "")));
    });
    this.#acceptDrops();
  }

  /** Asks the visitor for files, and opens them. */
  choose(): void {
    this.#picker.click();
  }

  /** Takes a pattern, a rule file, a link, an image, a haul or a file of boards. */
  async take(source: string | Blob, purpose: Purpose): Promise<void> {
    this.#page.notices.dismiss();
    if (source instanceof Blob) return this.#takeFile(source, purpose);
    if (source.trimStart().startsWith("{")) return this.#takeFile(new Blob([source]), purpose);
    const experiment = (purpose === "board" || purpose === "paste") && findExperimentLink(source);
    if (experiment) return this.experiments?.openLink(experiment);
    const link = (purpose === "board" || purpose === "paste" || purpose === "stamp") && findLink(source);
    if (link && purpose !== "stamp") await this.#page.boards.openLink(link, this.#page.boards.openKey);
    else if (link) await this.#open({ bytes: (await readLink(link)).pattern, purpose });
    else
      await this.#open({ bytes: sourceBytes(source), purpose }).catch((error: unknown) =>
        this.#offerToWrite(source, error),
      );
  }

  /** Takes what was pasted. A spreadsheet gives both text and a picture of it, and then the text counts if it is a pattern. */
  async takePaste(text: string, file: File | undefined): Promise<void> {
    if (!file || !text.trim()) return this.take(file ?? text, "paste");
    await this.#open({ bytes: sourceBytes(text), purpose: "paste" }).catch(() => this.take(file, "paste"));
  }

  /** A few plain words that are no pattern can still be written on the board. Anything else keeps its error. */
  #offerToWrite(text: string, error: unknown): void {
    const words = text.trim().replace(/\s+/g, " ");
    if ((error as Failure).kind !== "unreadable" || !PLAIN_WORDS.test(words)) throw error;
    const act = (): void => this.#page.dialogs.show("write", words);
    this.#page.notices.tell(t("words-pasted", { words }), { label: t("offer-write"), act });
  }

  /** Opens each file as a board. One that fails does not stop the rest, and is named in the error at the end. */
  async openAll(files: File[]): Promise<void> {
    if (files.length === 1) return this.take(files[0], "board");
    // Rule files go first, since a pattern that comes with them may need them.
    const isRule = ({ name }: File): number => Number(/\.(rule|table|tree)$/i.test(name));
    const failures: string[] = [];
    for (const file of [...files].sort((a, b) => isRule(b) - isRule(a))) {
      await this.take(file, "board").catch((error: unknown) => {
        failures.push(t("file-failed", { name: file.name, reason: messageOf(error).replace(/\.$/, "") }));
      });
    }
    if (failures.length > 0) throw new Error(failures.join(" "));
  }

  async #takeFile(file: Blob, purpose: Purpose): Promise<void> {
    const format = await ownFormat(file);
    if (format) return format === "boards" ? this.#takeArchive(file) : this.hunt?.openHaul(file);
    const bytes = sourceBytes(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    const image = await createImageBitmap(file).catch(() => undefined);
    if (image && !(await this.#page.editor.ask("carriesPattern", bytes))) return this.#images.take(image);
    if (!image && /^image\/(jpeg|gif|webp|bmp)$/.test(file.type)) throw new Error(t("image-damaged"));
    await this.#open({ bytes, purpose, fileName: file instanceof File ? file.name : undefined });
  }

  async #takeArchive(file: Blob): Promise<void> {
    const { boards, knownBoards, hunts, ruleFiles, experiments } = await readArchive(file, this.#page.boards.store);
    await Promise.all([this.#ruleFiles.defineNew(), this.hunt?.catchUp(), this.experiments?.catchUp()]);
    const sentences = [
      t("archive-boards-added", { count: boards }),
      knownBoards > 0 && t("archive-boards-known", { count: knownBoards }),
      hunts > 0 && t("archive-hunts-added", { count: hunts }),
      ruleFiles > 0 && t("archive-rule-files-added", { count: ruleFiles }),
      experiments > 0 && t("archive-experiments-added", { count: experiments }),
    ];
    const show = { label: t("archive-show"), act: () => this.#page.dialogs.show("patterns", "yours") };
    this.#page.notices.tell(sentences.filter(Boolean).join(" "), show);
  }

  /** If it is a zip or a list with several patterns, the visitor is asked which. */
  async #open(opening: Opening): Promise<void> {
    try {
      await this.#page.editor.run({ open: opening });
    } catch (error) {
      const { kind, entries = [] } = error as Failure;
      if (kind !== "choice") throw error;
      const choose = (entry: string): void =>
        this.#page.editor.report(this.#open({ ...opening, purpose: "board", entry }));
      offerChoice(this.#page.dialogs, entries, choose);
    }
  }

  #acceptDrops(): void {
    const showDropping = (dropping: boolean): boolean => document.body.classList.toggle("dropping", dropping);
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
      showDropping(true);
    });
    document.addEventListener("dragleave", () => showDropping(false));
    document.addEventListener("drop", (event) => {
      showDropping(false);
      const [files, text] = [[...(event.dataTransfer?.files ?? [])], event.dataTransfer?.getData("text/plain") ?? ""];
      if (files.length === 0 && (!text || document.querySelector("dialog[open]"))) return;
      event.preventDefault();
      this.#page.dialogs.close();
      this.#page.editor.report(files.length > 0 ? this.openAll(files) : this.take(text, "board"));
    });
  }
}
