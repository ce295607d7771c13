// Numbers as people read them.

let grouped = new Intl.NumberFormat("en");

/** From now on numbers are written as they are in a language. */
export function writeNumbersIn(locale: string): void {
  grouped = new Intl.NumberFormat(locale);
}

/** Writes a count in full if it has up to `digits` digits, and as in 9.28×10¹⁴ if it has more. */
export function count(number: bigint | number, digits = 16): string {
  const text = String(number);
  if (text.length <= digits) return grouped.format(number);
  const exponent = [...String(text.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${grouped.format(Number(`${text[0]}.${text.slice(1, 3)}`))}×10${exponent}`;
}
