// Speeds, in generations a second.
import { count } from "../../package/internal/numbers.js";
import { decimal, locale, t } from "./messages.js";

/** A speed such as "16/s", or "281 trillion/s" where there is room for words. */
export function describeSpeed(speed: number, hasRoom = false): string {
  if (speed === Infinity) return t("speed-max");
  if (speed < 10) return t("speed", { number: decimal(Number(speed.toPrecision(2))) });
  if (speed < 1e6 || speed >= 1e15 || !hasRoom) return t("speed", { number: count(BigInt(Math.round(speed)), 6) });
  const inWords = { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 3 } as const;
  return t("speed", { number: speed.toLocaleString(locale, inWords) });
}
