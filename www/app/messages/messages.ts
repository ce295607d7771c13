// Looks up the page's words in the message catalogue, which is written in Fluent (https://projectfluent.org).
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { count } from "../../package/internal/numbers.js";
import catalogue from "./en.ftl";

/** The language of the catalogue, as `Intl` knows it. */
export const LOCALE = "en-GB";

const bundle = new FluentBundle(LOCALE, { useIsolating: false });
bundle.addResource(new FluentResource(catalogue));

/** A whole number of any size. It selects a plural form as a float, and is written from its exact value. */
class Count extends FluentNumber {
  readonly #exact: number | bigint;

  constructor(exact: number | bigint) {
    super(Number(exact));
    this.#exact = exact;
  }

  override toString(): string {
    return count(this.#exact);
  }
}

/** The message with an id, such as `t("census-total", { count: 3 })`. */
export function t(id: string, args: Record<string, string | number | bigint> = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}`);
  const values = Object.entries(args).map(([name, value]) => {
    const isWhole = typeof value === "bigint" || (typeof value === "number" && Number.isInteger(value));
    return [name, isWhole ? new Count(value) : value];
  });
  return bundle.formatPattern(pattern, Object.fromEntries(values));
}

const lists = {
  and: new Intl.ListFormat(LOCALE, { type: "conjunction" }),
  or: new Intl.ListFormat(LOCALE, { type: "disjunction" }),
};

/** Joins phrases, as in "a, b and c". */
export function list(phrases: Iterable<string>, joint: keyof typeof lists = "and"): string {
  return lists[joint].format(phrases);
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);
}

const percentages = new Intl.NumberFormat(LOCALE, { style: "percent", maximumFractionDigits: 2 });

/** Writes a share from 0 to 1 as a percentage. */
export const percent = (share: number): string => percentages.format(share);

const decimals = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 });

export const decimal = (number: number): string => decimals.format(number);
