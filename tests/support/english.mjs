// The English of the page that is not asked for by id, and so is translated by its text.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../../tools/files.mjs";
import { bundling } from "../../tools/package.mjs";
import { root } from "../../tools/shell.mjs";

const app = join(root, "www/app");
const read = (file) => readFileSync(file, "utf8");

/** Imports a module of the page. */
export async function load(module) {
  const { outputFiles } = await build({ ...bundling, entryPoints: [join(app, `${module}.ts`)], write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The texts and attributes of the HTML that have a word in them. */
export function htmlTexts() {
  const files = [join(root, "index.html"), ...filesIn(app).filter((file) => file.endsWith(".html"))];
  const html = files
    .map(read)
    .join("")
    .replace(/<(head|kbd|noscript)\b.*?<\/\1>|<!.*?>/gs, "<>");
  const attributes = [...html.matchAll(/ (?:aria-label|title|placeholder|label|data-key)="([^"]*)"/g)];
  const texts = [...html.split(/<[^>]*>/), ...attributes.map(([, value]) => value)];
  const decoded = texts.map((text) => text.trim().replace(/\s+/g, " ").replaceAll("&amp;", "&"));
  return [...new Set(decoded)].filter((text) => /[A-Za-z][a-z]/.test(text) && !/^(Ctrl\+|x = |bo\$)/.test(text));
}

/** The sentences about patterns and rules. */
export async function dataTexts() {
  const { SHOWPIECES } = await load("library/showpieces");
  const [patterns, rules] = ["library/patterns.json", "dialogs/rules.json"].map((file) =>
    JSON.parse(read(join(app, file))),
  );
  const ofShowpiece = ({ hook, story, watch, labels }) => [hook, story, watch, ...labels.map(({ text }) => text)];
  const texts = [
    ...Object.values(SHOWPIECES).flatMap(ofShowpiece),
    ...[...patterns, ...Object.values(rules).flat()].map(({ about }) => about),
    ...Object.keys(rules),
  ];
  return [...new Set(texts)].filter((text) => /[a-z]{2}/.test(text)).map((text) => text.replaceAll("\n", " "));
}
