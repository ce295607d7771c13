// Share links: #v=1&view=<position and zoom>&speed=<speed>&p=<the pattern, gzipped, in URL-safe base64>
//
// The pattern comes last and ends in gzip's checksum, so a link that is cut short or altered is noticed.
import { t } from "../messages/messages.js";

interface BoardText<Pattern = string> {
  pattern: Pattern;
  view: string;
  speed: string;
}

const VERSION = "1";
/** Browsers take far longer addresses, but mail and chat programs do not. */
const LONGEST_LINK = 32_000;
/** Text longer than this is not worth compressing to find that out. */
const LONGEST_PATTERN = 4_000_000;

/** The link to a board, or `undefined` if its pattern is too large. */
export async function linkTo({ pattern, view, speed }: BoardText): Promise<string | undefined> {
  if (pattern.length > LONGEST_PATTERN) return undefined;
  const gzipped = await new Response(
    new Blob([pattern]).stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  if (gzipped.byteLength > (LONGEST_LINK * 3) / 4) return undefined;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(gzipped)));
  const p = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${new URLSearchParams({ v: VERSION, view, speed, p })}`, location.href).href;
}

export function isLink(fragment: string): boolean {
  return new URLSearchParams(fragment.slice(1)).has("v");
}

/** The fragment of a link in some text. One in a pattern's comments is only a remark. */
export function findLink(text: string): string | undefined {
  return /^(?![#!] ?[^v]).*?(#v=\d+&\S*?\bp=[^\s"'<]*)/m
    .exec(text.slice(0, 2 * LONGEST_LINK))?.[1]
    .replaceAll("&amp;", "&");
}

/** The board in a link. Its pattern is still gzipped. */
export function readLink(fragment: string): BoardText<Uint8Array> {
  const { v, view, speed, p } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (Number(v) > Number(VERSION)) throw new Error(t("link-newer"));
  try {
    // Punctuation after a link in a sentence is often taken for part of it.
    const binary = atob(
      p
        .replace(/[.,;:!?)\]>]+$/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    if (v !== VERSION || !binary.startsWith("\x1f\x8b")) throw new SyntaxError();
    return { pattern: Uint8Array.from(binary, (byte) => byte.charCodeAt(0)), view: view ?? "", speed: speed ?? "" };
  } catch (cause) {
    throw new Error(t("link-damaged"), { cause });
  }
}
