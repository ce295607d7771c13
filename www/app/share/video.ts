// Encodes a canvas as MP4 or, where the browser has no encoder for that, as WebM. This file is fetched on need.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import { t } from "../messages/messages.js";
import type { Recorder } from "./film.js";

/** Sites for sharing videos refuse fewer frames a second than this, so slow pictures are repeated. */
const LEAST_FRAME_RATE = 24;
/** Bits a second. A soup changes in every block of every frame, and needs far more than a camera's picture would. */
const BITRATE = 10_000_000;

export async function videoRecorder(canvas: HTMLCanvasElement, pictureSeconds: number): Promise<Recorder> {
  const framesInPicture = Math.ceil(LEAST_FRAME_RATE * pictureSeconds);
  const frameRate = framesInPicture / pictureSeconds;
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], {
    width,
    height,
    bitrate: BITRATE,
    frameRate,
  });
  if (!codec) throw new Error(t("film-no-encoder"));

  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: BITRATE });
  output.addVideoTrack(source, { frameRate });
  await output.start();

  let frames = 0;
  return {
    async add(repeats) {
      for (let left = repeats * framesInPicture; left > 0; left--)
        await source.add(frames++ / frameRate, 1 / frameRate);
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
    },
    cancel: () => output.cancel(),
  };
}
