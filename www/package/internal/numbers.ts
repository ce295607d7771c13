// Numbers as people read them.

const grouped = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Writes a count in full if it has up to `digits` digits, and with a power of ten if it has more. */
export function count(number: bigint | number, digits = 16): string {
  const text = String(number);
  return text.length <= digits ? grouped.format(number) : `${text[0]}.${text.slice(1, 4)}e${text.length - 1}`;
}

/** Writes a speed in generations a second, such as "16/s". */
export function rate(speed: number): string {
  if (speed === Infinity) return "Max";
  return `${speed < 10 ? Number(speed.toPrecision(2)) : speed < 1e5 ? grouped.format(Math.round(speed)) : compact.format(speed)}/s`;
}
