// Share links, whose fragment holds a whole board. docs/formats.md lists the fields.
//
// The pattern comes last and ends in gzip's checksum, so a link that is cut short or altered is noticed.
import type { SavedPast, SharedBoard, Stored } from "../editor/types.js";
import { t } from "../messages/messages.js";
import { asLook, isText } from "./shapes.js";

/** A board as a link has it. Its pattern is still gzipped. */
export type Linked = Omit<Stored, "key" | "origin" | "isStored">;

export interface Link {
  address: string;
  /** Whether the rest of the timeline had to be left out. */
  lacksPast: boolean;
}

const VERSION = 2;
/** Browsers take far longer addresses, but mail and chat programs do not. */
const LONGEST_PAYLOAD = 32_000;
/** Text longer than this is not worth compressing to find that out. */
const LONGEST_TEXT = 4_000_000;

/** The text gzipped and in URL-safe base64, unless that is longer than `room`. */
async function pack(text: string, room: number): Promise<string | undefined> {
  if (text.length > LONGEST_TEXT) return undefined;
  const gzipped = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  if (gzipped.byteLength > (room * 3) / 4) return undefined;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(gzipped)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function gzippedBytes(packed: string): Uint8Array<ArrayBuffer> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  if (!binary.startsWith("\x1f\x8b")) throw new SyntaxError();
  return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
}

/** The link to a board, or `undefined` if its pattern is too large. */
export async function linkTo(board: SharedBoard): Promise<Link | undefined> {
  const p = await pack(board.pattern, LONGEST_PAYLOAD);
  if (!p) return undefined;
  const past = board.past && (await pack(JSON.stringify(board.past), LONGEST_PAYLOAD - p.length));
  const fields = {
    v: String(VERSION),
    view: board.view,
    show: board.subject.join("_"),
    speed: board.speed,
    run: board.isRunning && "1",
    theme: board.look.theme,
    lenses: Object.entries(board.look.lenses)
      .flatMap(([lens, isOn]) => (isOn ? [lens] : []))
      .join("-"),
    past,
    p,
  };
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return { address: new URL(`#${new URLSearchParams(given)}`, location.href).href, lacksPast: board.hasPast && !past };
}

export function isLink(fragment: string): boolean {
  return new URLSearchParams(fragment.slice(1)).has("v");
}

/** The fragment of a link in some text. One in a pattern's comments is only a remark. */
export function findLink(text: string): string | undefined {
  return /^(?![#!] ?[^v]).*?(#v=\d+&\S*?\bp=[^\s"'<]*)/m
    .exec(text.slice(0, 2 * LONGEST_PAYLOAD))?.[1]
    .replaceAll("&amp;", "&");
}

async function readPast(packed: string): Promise<SavedPast> {
  if (packed.length > LONGEST_PAYLOAD) throw new RangeError();
  const json = new Blob([gzippedBytes(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { start, edits } = (await new Response(json).json()) as SavedPast;
  if (![start, ...edits].every(isText)) throw new TypeError();
  return { start, edits: [...edits] };
}

/** What version 2 adds. */
async function readSetting({
  show,
  run,
  theme,
  lenses = "",
  past,
}: Partial<Record<string, string>>): Promise<Partial<Linked>> {
  const subject = show?.split("_").map(Number);
  return {
    subject: subject?.length === 4 && subject.every(Number.isFinite) ? (subject as Linked["subject"]) : undefined,
    isRunning: run === "1",
    look: asLook(theme, Object.fromEntries(lenses.split("-").map((lens) => [lens, true]))),
    ...(past ? await readPast(past) : {}),
  };
}

export async function readLink(fragment: string): Promise<Linked> {
  const { v, view = "", speed = "", p, ...others } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (Number(v) > VERSION) throw new Error(t("link-newer"));
  try {
    if (v !== "1" && v !== "2") throw new SyntaxError();
    // Punctuation after a link in a sentence is often taken for part of it.
    const pattern = gzippedBytes(p.replace(/[.,;:!?)\]>]+$/, ""));
    return { pattern, view, speed, ...(v === "1" ? {} : await readSetting(others)) };
  } catch (cause) {
    throw new Error(t("link-damaged"), { cause });
  }
}
