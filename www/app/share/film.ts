// Has the editor film the board, and makes a file of the pictures.
import type { Editor } from "../editor/editor.js";
import type { FilmFacts, FilmOptions, Moment } from "../editor/types.js";
import { late } from "../late.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

/** Makes a file of the pictures that are drawn on a canvas, one after another. */
export interface Recorder {
  /** Records the canvas for the length of so many pictures. */
  add(repeats: number): Promise<void>;
  finish(): Promise<Blob>;
  cancel(): Promise<void>;
}

interface Filming {
  /** Each picture is drawn on it, so it is also the preview. */
  canvas: HTMLCanvasElement;
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

const nothing = async (): Promise<void> => {};

/** The PNG carries the pattern too, so that it opens as exactly what it shows. */
function pngRecorder(editor: Editor, canvas: HTMLCanvasElement, from: Moment): Recorder {
  const finish = async (): Promise<Blob> => {
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error(t("film-no-png"));
    return new Blob([(await editor.ask("addPattern", new Uint8Array(await png.arrayBuffer()), from)) as BlobPart], png);
  };
  return { add: nothing, cancel: nothing, finish };
}

/** The editor encodes a GIF itself, as it makes each picture. */
function gifRecorder(editor: Editor): Recorder {
  const finish = async (): Promise<Blob> =>
    new Blob([(await editor.ask("endFilm")) as BlobPart], { type: "image/gif" });
  return { add: nothing, cancel: nothing, finish };
}

async function recorderFor(
  page: Page,
  options: FilmOptions,
  facts: FilmFacts,
  canvas: HTMLCanvasElement,
): Promise<Recorder> {
  if (options.medium === "gif") return gifRecorder(page.editor);
  if (options.seconds === 0) return pngRecorder(page.editor, canvas, options.from);
  return (await late(page, import("./video.js"))).videoRecorder(canvas, facts.pictureSeconds);
}

/** Waits for a job of the editor's. It counts as aborted if the editor has cancelled it. */
async function resultOf<T>(job: Promise<T | undefined | null>, signal: AbortSignal): Promise<T> {
  const result = await job;
  signal.throwIfAborted();
  if (!result) throw new DOMException("", "AbortError");
  return result;
}

/** Rejects with an AbortError if the signal is aborted. A film of 0 seconds is its first picture. */
export async function film(
  page: Page,
  options: FilmOptions,
  { canvas, signal, onProgress }: Filming,
): Promise<{ file: Blob; facts: FilmFacts }> {
  const { stage } = page.editor;
  await resultOf(stage.start("startFilm", options), signal);
  const facts = await resultOf(stage.ask("filmFacts"), signal);
  const { width, height, pictures, firstRepeats } = facts;
  const takePicture = (): Promise<Uint8Array<ArrayBuffer>> =>
    resultOf(stage.start("takePicture") as Promise<Uint8Array<ArrayBuffer> | undefined>, signal);

  let pixels = await takePicture();
  Object.assign(canvas, { width, height });
  const recorder = await recorderFor(page, options, facts, canvas);
  try {
    for (let done = 1; done <= pictures; done++) {
      signal.throwIfAborted();
      canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
      // The engine makes the next picture while this one is encoded.
      [pixels] = await Promise.all([
        done < pictures ? takePicture() : pixels,
        recorder.add(done === 1 ? firstRepeats : 1),
      ]);
      onProgress?.(done / pictures);
    }
    return { file: await resultOf(recorder.finish(), signal), facts };
  } catch (error) {
    await recorder.cancel();
    throw error;
  }
}
