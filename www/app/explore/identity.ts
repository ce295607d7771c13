// What Identify says: a plain first line, the apgcode, and for a periodic object its statistics.
import { catagolueAddress } from "../catagolue.js";
import { copyText } from "../clipboard.js";
import { make, onClick } from "../dom.js";
import type { Figures, LifeObject, Statistics } from "../editor/types.js";
import { capitalised, decimal, percent, t } from "../messages/messages.js";
import { describeBehaviour, describeJourney } from "../messages/objects.js";
import type { Page } from "../page.js";
import { periodMap } from "./period-map.js";

/** The name and the value of each figure that applies. */
function statisticRows(statistics: Statistics): [string, string][] {
  const { mod, heat, volatility, strictVolatility, minPopulation, maxPopulation, width, height } = statistics;
  const range = (least: string | number | null, most: string | number | null): string | null =>
    least === null || most === null ? null : t(least === most ? "statistic-one" : "statistic-range", { least, most });
  const values = {
    population: range(minPopulation, maxPopulation),
    box: t("mode-selection", { width, height }),
    mod: decimal(mod),
    heat: decimal(heat),
    volatility: volatility === null ? null : percent(volatility),
    "strict-volatility": strictVolatility === null ? null : percent(strictVolatility),
    rules: range(statistics.minRule, statistics.maxRule),
    "isotropic-rules": range(statistics.minIsotropicRule, statistics.maxIsotropicRule),
  };
  return Object.entries(values).flatMap(([id, value]) => (value === null ? [] : [[t(`statistic-${id}`), value]]));
}

/** Copies the lines, and then the cells in the tags with which the ConwayLife forum shows a pattern. */
function forumButton({ editor, notices }: Page, lines: string[]): HTMLElement {
  const button = make("button", { id: "copy-for-forum", class: "link" }, t("finding-copy"));
  const post = async (): Promise<string> =>
    `${lines.join("\n")}\n[code]\n${(await editor.ask("copy")).trim()}\n[/code]\n`;
  onClick(button, () => editor.report(copyText(post()).then(() => notices.tell(t("finding-copied")))));
  return button;
}

function statisticsDetails({ panels }: Page, rows: [string, string][], { cellPeriods }: Figures): HTMLElement {
  const table = make("dl", {}, ...rows.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
  const details = make("details", { id: "statistics" }, make("summary", {}, t("statistics")), table);
  if (cellPeriods.length > 0) details.append(periodMap(cellPeriods));
  details.open = panels.statistics.peek();
  details.addEventListener("toggle", () => (panels.statistics.value = details.open));
  return details;
}

/** `subject` is a line that says which cells were identified. */
export function identityLines(page: Page, object: LifeObject, figures: Figures | null, subject: Node): Node[] {
  const { name, apgcode, behaviour } = object;
  const [title, ...more] = [...(name ? [name] : []), describeBehaviour(behaviour)].map(capitalised);
  if (behaviour.kind === "spaceship") more.push(describeJourney(behaviour.period, behaviour.motion));
  const lines = [make("b", {}, title), ...more.map((line) => make("span", {}, line)), subject];
  if (behaviour.kind === "empty") return lines;

  const [code, rows] = [apgcode && t("finding-apgcode", { apgcode }), figures ? statisticRows(figures.statistics) : []];
  const post = [title, ...more, ...(code ? [code] : []), ...rows.map((row) => row.join(": "))];
  const actions = make("div", { class: "actions" }, forumButton(page, post));
  const address = apgcode && catagolueAddress(apgcode, page.editor.status.document.rule.split(":")[0]);
  if (address) actions.append(make("a", { href: address, target: "_blank", rel: "noreferrer" }, "Catagolue"));
  if (code) lines.push(make("small", {}, code));
  return [...lines, actions, ...(figures ? [statisticsDetails(page, rows, figures)] : [])];
}
