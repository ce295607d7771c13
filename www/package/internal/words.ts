// Numbers as people read them.

const grouped = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** In full up to `digits` digits, and as a power of ten beyond. */
export function count(number: bigint | number, digits = 16): string {
  const text = String(number);
  return text.length <= digits ? grouped.format(number) : `${text[0]}.${text.slice(1, 4)}e${text.length - 1}`;
}

/** Generations a second. */
export function rate(speed: number): string {
  if (speed === Infinity) return "Max";
  return `${speed < 10 ? Number(speed.toPrecision(2)) : speed < 1e5 ? grouped.format(Math.round(speed)) : compact.format(speed)}/s`;
}
