// The page's board as a <life-board> for another page.
import { make } from "../dom.js";
import type { SharedBoard } from "../editor/types.js";
import { late } from "../late.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

/** The embed as a classic script, which any page may load from any host. */
const SCRIPT = new URL("embed/lifeboard.js", document.baseURI);

/** Whether other people's computers have no way to reach this page. */
export const isPrivate =
  /^(localhost|\[::1\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|.*\.local(host)?|)$/.test(SCRIPT.hostname);

/** The element that shows the board as its author sees it. Its labels are in the pattern's comments. */
export function figureOf({ pattern, speed, viewAttribute, look }: SharedBoard, isEditable: boolean): HTMLElement {
  const figure = make("life-board", { autoplay: "", controls: "", speed }, `\n${pattern}`);
  const { follow, ages: trails } = look.lenses;
  return Object.assign(figure, {
    view: viewAttribute,
    theme: look.theme || null,
    trails,
    follow,
    readonly: !isEditable,
  });
}

const markup = (element: HTMLElement): string =>
  element.outerHTML.replace(/^<[^>]*/, (tag) => tag.replaceAll('=""', ""));

export function snippetOf(figure: HTMLElement): string {
  return `${markup(make("script", { src: SCRIPT.href }))}\n${markup(figure)}`;
}

/** A web page of one file that shows the figure and needs no network. */
export async function pageOf(page: Page, figure: HTMLElement): Promise<string> {
  const script = await late(
    page,
    fetch(SCRIPT).then((response) => (response.ok ? response.text() : Promise.reject(response))),
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markup(make("title", {}, page.editor.status.document.name || t("title")))}
<style>life-board { position: fixed; inset: 0 }</style>
${markup(figure)}
<script>${script}</script>
`;
}
