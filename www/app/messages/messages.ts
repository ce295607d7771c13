// Looks up the page's words in its language's catalogue, which is written in Fluent (https://projectfluent.org).
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { count, writeNumbersIn } from "../../package/internal/numbers.js";
import english from "./en.ftl";

function bundleOf(locale: string, catalogue: string): FluentBundle {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  return bundle;
}

/** The language of the page, as `Intl` knows it. */
export let locale = "en-GB";
/** A message is looked for in each in turn. */
const bundles = [bundleOf(locale, english)];

/** From now on messages are in another language, unless its catalogue lacks them. */
export function speak(language: string, catalogue: string): void {
  locale = language;
  bundles.unshift(bundleOf(language, catalogue));
  writeNumbersIn(language);
}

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
  const bundle = bundles.find((bundle) => bundle.hasMessage(id));
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) throw new Error(`The catalogue has no message ${id}`);
  const values = Object.entries(args).map(([name, value]) => {
    const isWhole = typeof value === "bigint" || (typeof value === "number" && Number.isInteger(value));
    return [name, isWhole ? new Count(value) : value];
  });
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}

/** The messages that are found by their English, each with a pattern that matches it and captures its variables. */
let byEnglish: [id: string, pattern: RegExp][] | undefined;

function patternFor(text: string): RegExp {
  const escape = (literal: string): string => literal.replace(/[^\w ]/g, "\\$&");
  const parts = text.split(/\{ \$(\w+) \}/).map((part, at) => (at % 2 ? `(?<${part}>.*?)` : escape(part)));
  return new RegExp(`^${parts.join("")}$`, "s");
}

/**
 * Translates English that is not asked for by id: that of the HTML, of the lists of patterns and rules, and of the engine.
 * It is looked for among the messages whose ids start with `html-`, `data-` and `engine-`. Any other text stays as it is.
 */
export function translated(text: string): string {
  if (bundles.length === 1) return text;
  byEnglish ??= [...english.matchAll(/^((?:html|data|engine)-[\w-]+) = (.*)$/gm)].map(([, id, value]) => [
    id,
    patternFor(value),
  ]);
  const [id, pattern] = byEnglish.find(([, pattern]) => pattern.test(text.replaceAll("\n", " "))) ?? [];
  if (!id) return text;
  // The reason in an error may be a message of its own, but a name in it is the visitor's text.
  const { reason, ...args } = pattern?.exec(text)?.groups ?? {};
  return t(id, { ...args, reason: reason ? translated(reason) : "" });
}

/** Joins phrases, as in "a, b and c". */
export function list(phrases: Iterable<string>, joint: "and" | "or" = "and"): string {
  return new Intl.ListFormat(locale, { type: joint === "and" ? "conjunction" : "disjunction" }).format(phrases);
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}

/** Writes a share from 0 to 1 as a percentage. */
export const percent = (share: number): string =>
  share.toLocaleString(locale, { style: "percent", maximumFractionDigits: 2 });

export const decimal = (number: number): string => number.toLocaleString(locale, { maximumFractionDigits: 2 });
