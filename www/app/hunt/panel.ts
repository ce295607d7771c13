// Hunt's part of the Explore panel.
import { batch, computed, effect, signal } from "@preact/signals-core";
import { Haul } from "../../package/internal/search/haul.js";
import { emptyHaul } from "../../package/internal/search/fill.js";
import { instantiate } from "../../package/internal/wasm.js";
import { all, bindAttribute, bindClass, bindText, byId, messageOf, onChange, onClick, showWhile } from "../dom.js";
import { download, type HuntFiles } from "../files.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import type { Hunt } from "../storage/hunts.js";
import { type Entry, findEntry, rarestFirst, soupEntry } from "./entries.js";
import { randomSeed, startForm } from "./form.js";
import { Hunter, type HuntState } from "./hunter.js";
import { seriesOf, startKept } from "./kept.js";
import { List } from "./list.js";

/** Each row's picture is a board in the engine, so they come this many at a time. */
const PAGE = 30;
const MOST_BYTES = 128_000_000;

/** The rule that a new hunt would have, or why there can be none. */
interface Prospect {
  rule?: string;
  refusal?: string;
}

function hint({ rule, refusal }: Prospect, haul: Haul | undefined): string {
  if (!rule) return refusal ? `${refusal}.` : "";
  if (!haul) return t("hunt-introduction", { rule });
  return haul.rule === rule ? "" : t("hunt-other-rule", { rule });
}

function progress({ shown, speed }: HuntState): string {
  const count = shown?.haul.soups ?? 0;
  if (speed === undefined) return t("hunt-soups", { count });
  return t("hunt-soups-and-speed", { count, speed: speed < 10 ? Number(speed.toFixed(1)) : Math.round(speed) });
}

function highlights(haul: Haul): Entry[] {
  const rarest = rarestFirst(haul.finds)
    .slice(0, 1)
    .map((find) => findEntry(haul, find))
    .map((entry) => ({ ...entry, detail: t("hunt-rarest", { rarity: entry.detail }), count: "" }));
  const longest = haul.longest
    .slice(0, 1)
    .map((soup) => ({ ...soupEntry(haul, soup), detail: t("hunt-longest", { generations: soup.lifespan }) }));
  return [...rarest, ...longest];
}

function listed(haul: Haul, order: string, rows: number): Entry[] {
  if (order === "longest") return haul.longest.map((soup) => soupEntry(haul, soup));
  return (order === "rarest" ? rarestFirst(haul.finds) : haul.finds)
    .slice(0, rows)
    .map((find) => findEntry(haul, find));
}

function downloadHaul({ seed, haul }: Hunt): void {
  const name = t("hunt-file-name", { rule: haul.rule, symmetry: haul.symmetry, seed });
  download(String(haul), "json", "application/json", name);
}

function startFinds({ editor, files }: Page, { state }: Hunter): void {
  const [order, rows] = [signal("commonest"), signal(PAGE)];
  const open = (entry: Entry): void => editor.report(files.take(entry.soup(), entry.purpose));
  const [best, finds] = [new List(byId("hunt-best"), open), new List(byId("hunt-finds"), open)];
  effect(() => {
    const { shown, isRunning } = state.value;
    best.show(shown ? highlights(shown.haul) : [], isRunning);
    finds.show(shown ? listed(shown.haul, order.value, rows.value) : [], isRunning);
  });
  for (const chip of all<HTMLButtonElement>("#hunt-orders button")) {
    bindAttribute(chip, "aria-pressed", () => chip.value === order.value);
    onClick(chip, () => batch(() => ([order.value, rows.value] = [chip.value, PAGE])));
  }
  const more = byId("hunt-more");
  showWhile(more, () => order.value !== "longest" && (state.value.shown?.haul.finds.length ?? 0) > rows.value);
  onClick(more, () => (rows.value += PAGE));
}

export async function startPanel(page: Page): Promise<HuntFiles> {
  const { editor, notices } = page;
  const hunter = new Hunter();
  const { state } = hunter;
  const prospect = signal<Prospect>({});

  async function followRule(): Promise<void> {
    prospect.value = await editor.ask("soupRule").then(
      (rule) => ({ rule }),
      (error: unknown) => ({ refusal: messageOf(error) }),
    );
  }

  function begin(symmetry: string, seed: string): void {
    const haul = editor.ask("soupRule").then((rule) => emptyHaul(rule, symmetry));
    editor.report(haul.then((haul) => hunter.begin(seed, haul)));
  }

  async function openHaul(file: Blob): Promise<void> {
    if (file.size > MOST_BYTES) throw new Error(t("haul-too-large", { megabytes: MOST_BYTES / 1e6 }));
    const haul = Haul.parse(await file.text());
    // This fails for a rule or a symmetry that is not known here.
    await emptyHaul(haul.rule, haul.symmetry);
    await hunter.add(haul.ranges.at(-1)?.seed ?? randomSeed(), haul);
  }

  await instantiate();
  const facts = editor.watch("document");
  onChange(() => facts.value.rule, followRule);
  await Promise.all([hunter.catchUp(), followRule()]);
  startForm(page, begin);
  startFinds(page, hunter);
  startKept(editor, hunter);

  bindClass(document.body, "hunting", () => state.value.isRunning);
  for (const id of ["hunt-summary", "hunt-download", "hunt-orders"]) showWhile(byId(id), () => state.value.shown);
  bindText(byId("hunt-run"), () =>
    t(state.value.isRunning ? "hunt-pause" : state.value.shown ? "hunt-go-on" : "hunt-start"),
  );
  bindText(byId("hunt-count"), () => progress(state.value));
  bindText(byId("hunt-series"), () => (state.value.shown ? seriesOf(state.value.shown) : ""));
  bindText(byId("hunt-hint"), () => hint(prospect.value, state.value.shown?.haul));

  const downloadUnsaved = (): void => {
    const { hunts, unsaved } = state.value;
    hunts.filter(({ key }) => unsaved.includes(key)).forEach(downloadHaul);
  };
  const warning = { text: t("hunt-not-kept"), offer: { label: t("hunt-download-unsaved"), act: downloadUnsaved } };
  notices.warn(computed(() => (state.value.unsaved.length > 0 ? warning : undefined)));

  onClick(byId("hunt-run"), () => {
    const { isRunning, shown } = state.value;
    if (isRunning) hunter.pause();
    else if (shown) editor.report(hunter.resume(shown.key));
    else begin("C1", randomSeed());
  });
  onClick(byId("hunt-download"), () => state.value.shown && downloadHaul(state.value.shown));
  addEventListener("focus", () => void hunter.catchUp());
  return { openHaul, catchUp: () => hunter.catchUp() };
}
