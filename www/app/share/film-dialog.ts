// The dialog for a video, a GIF or a picture. It shows the first picture, and once the file is made it shows that.
import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals-core";
import { bind, bindRadios, bindText, byId, make, onClick, showWhile } from "../dom.js";
import type { FilmOptions, Medium, Moment, Shape } from "../editor/types.js";
import { download, fileName } from "../files.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { film } from "./film.js";
import { Outcome, shareWithSystem } from "./outcome.js";

/** The lengths that the dialog offers, in seconds. */
const LENGTHS = [5, 10, 20, 30];
const USUAL_LENGTH = 10;

type State = { kind: "preview" } | { kind: "filming"; progress: number } | { kind: "made"; file: File; loops: boolean };

const extensionOf = ({ type }: Blob): string => type.split("/")[1];

/** A length that holds all that has been played, as far as 20 seconds. */
function suitableLength({ editor }: Page): number {
  const { furthest, start = furthest, speed } = editor.frame.peek();
  return (
    LENGTHS.find((length) => length >= Math.max(USUAL_LENGTH, Math.min(Number(furthest - start) / speed, 20))) ?? 20
  );
}

function showResult(state: ReadonlySignal<State>, canvas: HTMLCanvasElement): void {
  const file = computed(() =>
    state.value.kind === "made" && state.value.file.type !== "image/png" ? state.value.file : undefined,
  );
  effect(() => {
    if (!file.value) return;
    const src = URL.createObjectURL(file.value);
    const autoplay = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const shown = file.value.type.startsWith("video")
      ? Object.assign(make("video", { src }), { autoplay, controls: true, loop: true, muted: true, playsInline: true })
      : make("img", { src, alt: t("film-gif-description") });
    canvas.replaceWith(shown);
    return () => {
      shown.replaceWith(canvas);
      URL.revokeObjectURL(src);
    };
  });
}

function startControls({ editor }: Page, state: ReadonlySignal<State>, outcome: Outcome): void {
  const made = computed(() => (state.value.kind === "made" ? state.value : undefined));
  const files = (): File[] => (made.value ? [made.value.file] : []);
  showWhile(byId("film-progress"), () => state.value.kind === "filming");
  effect(() => void (byId("film-bar", "progress").value = state.value.kind === "filming" ? state.value.progress : 0));
  showWhile(byId("film-download"), () => made.value);
  showWhile(byId("film-send"), () => made.value && navigator.canShare?.({ files: files() }));
  bindText(byId("film-facts"), () => {
    if (!made.value) return "";
    const { file, loops } = made.value;
    const megabytes = Math.max(0.1, Math.round(file.size / 1e5) / 10);
    return t(loops ? "film-made-loop" : "film-made", { format: extensionOf(file).toUpperCase(), megabytes });
  });
  outcome.onUse(byId("film-send"), "", () => shareWithSystem({ files: files() }));
  outcome.onUse(byId("film-download"), t("share-file-downloaded"), async () => {
    for (const file of files()) download(file, extensionOf(file), file.type, editor.status.document.name);
  });
}

/** `sharedFrom` is the choice in Share, which a film starts with. A picture starts with the board as it is now. */
export function startFilmDialog(page: Page, sharedFrom: Signal<Moment>, hasRun: ReadonlySignal<boolean>): void {
  const { editor, dialogs } = page;
  const [from, medium, shape] = [signal<Moment>("now"), signal<Medium>("video"), signal<Shape>("asSeen")];
  const [length, isOpen, state] = [signal(""), signal(false), signal<State>({ kind: "preview" })];
  const [canvas, outcome, canEncode] = [
    byId("film-canvas", "canvas"),
    new Outcome("film"),
    "VideoEncoder" in globalThis,
  ];
  let filming = new AbortController();

  /** Makes the film, or with 0 seconds its preview, in place of whatever is being made. */
  async function shoot(seconds: number): Promise<void> {
    filming.abort();
    const { signal } = (filming = new AbortController());
    const options: FilmOptions = { from: from.value, medium: medium.value, shape: shape.value, seconds };
    const onProgress = (progress: number): unknown => seconds > 0 && (state.value = { kind: "filming", progress });
    outcome.clear();
    state.value = { kind: "preview" };
    onProgress(0);
    try {
      const { file, facts } = await film(page, options, { canvas, signal, onProgress });
      if (seconds === 0 && options.medium !== "picture") return;
      const name = fileName(editor.status.document.name, extensionOf(file));
      state.value = { kind: "made", file: new File([file], name, { type: file.type }), loops: facts.loops };
    } catch (error) {
      if (signal.aborted) return;
      state.value = { kind: "preview" };
      if ((error as Error).name !== "AbortError") outcome.fail(error);
    }
  }

  const dialog = dialogs.onOpen("film", (part) => {
    from.value = part === "picture" ? "now" : sharedFrom.value;
    medium.value = part === "picture" ? "picture" : canEncode ? "video" : "gif";
    length.value = String(suitableLength(page));
    isOpen.value = true;
  });
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    filming.abort();
    [isOpen.value, state.value] = [false, { kind: "preview" }];
    editor.stage.send("endFilm");
  });
  onClick(byId("video"), () => dialogs.show("film", "video"));
  onClick(byId("picture"), () => dialogs.show("film", "picture"));

  for (const [name, choice] of Object.entries({ from, medium, shape, length })) bindRadios(`film-${name}`, choice);
  effect(() => {
    void [from.value, medium.value, shape.value, length.value];
    if (isOpen.value) void untracked(() => shoot(0));
  });
  onClick(byId("film-make"), () => shoot(Number(length.value)));
  onClick(byId("film-cancel"), () => shoot(0));

  const isMoving = computed(() => medium.value !== "picture");
  bindText(byId("film-title"), () => t(`film-title-${medium.value}`));
  showWhile(byId("film-from"), () => hasRun.value);
  showWhile(byId("film-length"), () => isMoving.value);
  showWhile(byId("film-medium"), () => isMoving.value && canEncode);
  showWhile(byId("film-only-gif"), () => isMoving.value && !canEncode);
  showWhile(byId("film-make"), () => isMoving.value && state.value.kind === "preview");
  startControls(page, state, outcome);
  showResult(state, canvas);
  // Each step hides the button that led to it, so the keyboard goes on to the next.
  bind(
    () => state.value.kind,
    (kind) => {
      const next = { preview: "film-make", filming: "film-cancel", made: "film-download" }[kind];
      if (isOpen.value && !(document.activeElement as HTMLElement | null)?.offsetParent) byId(next).focus();
    },
  );
}
