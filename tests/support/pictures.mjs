// Makes a photograph for the page to open, and reads back the pictures and videos that the page makes.

/** A BMP that goes smoothly from black on the left to white on the right. `width` must be a multiple of 4. */
export function photograph(width, height) {
  const HEADER = 54;
  const file = Buffer.alloc(HEADER + 3 * width * height);
  file.write("BM");
  // The file's size, nothing, where the pixels start, the size of the rest of the header, the picture's size, and one
  // plane of 24 bits.
  [file.length, 0, HEADER, 40, width, height, 1 + (24 << 16)].forEach((field, at) =>
    file.writeInt32LE(field, 2 + 4 * at),
  );
  for (let at = 0; at < width * height; at++)
    file.fill(Math.floor((256 * (at % width)) / width), HEADER + 3 * at, HEADER + 3 * at + 3);
  return file;
}

/**
 * Plays a video in the page. Gives its size, its length in seconds, and for each of `times` the green of each pixel,
 * row by row.
 */
export async function decodeVideo(page, bytes, times) {
  const { frames, ...facts } = await page.evaluate(
    async ([base64, times]) => {
      const video = document.createElement("video");
      const event = (name) =>
        new Promise((resolve, reject) => {
          video.addEventListener(name, resolve, { once: true });
          video.onerror = () => reject(new Error(video.error.message));
        });
      video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      await event("loadeddata");
      const { videoWidth: width, videoHeight: height, duration: seconds } = video;
      const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
      const frames = [];
      for (const time of times) {
        // A seek may end before its frame can be drawn.
        const shown = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
        video.currentTime = time;
        await Promise.all([event("seeked"), shown]);
        context.drawImage(video, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        let greens = "";
        for (let at = 1; at < data.length; at += 4) greens += String.fromCharCode(data[at]);
        frames.push(btoa(greens));
      }
      return { width, height, seconds, frames };
    },
    [bytes.toString("base64"), times],
  );
  return { ...facts, frames: frames.map((frame) => Buffer.from(frame, "base64")) };
}

/** The size of the canvas that a locator finds, and its pixels as RGBA. */
export async function pixelsOf(canvas) {
  const { base64, ...size } = await canvas.evaluate((canvas) => {
    const { width, height } = canvas;
    let bytes = "";
    for (const byte of canvas.getContext("2d").getImageData(0, 0, width, height).data)
      bytes += String.fromCharCode(byte);
    return { width, height, base64: btoa(bytes) };
  });
  return { ...size, rgba: Buffer.from(base64, "base64") };
}
