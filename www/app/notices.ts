// Brief messages, the progress of a long job, and what a screen reader is told.
import { interrupt, stage } from "./board.js";
import { byId, messageOf, onClick } from "./dom.js";

/** In milliseconds. */
const NOTICE_TIME = 8000;
const PROGRESS_DELAY = 250;

export interface Offer {
  label: string;
  act: () => unknown;
}

export const UNDO: Offer = { label: "Undo", act: () => stage.send("undo") };

const [notice, action, progress] = [byId("notice"), byId("notice-action"), byId("progress")];
let offered: Offer | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  byId("announcer").textContent = text;
}

export function dismiss(): void {
  notice.hidden = true;
}

function show(text: string, offer: Offer | undefined, isFailure: boolean): void {
  clearTimeout(timer);
  offered = offer;
  notice.children[0].textContent = text;
  notice.classList.toggle("failure", isFailure);
  action.textContent = offer?.label ?? "";
  [notice.hidden, action.hidden] = [false, !offer];
  announce(text);
  // A failure stays until it is dismissed, and a notice stays while someone is reaching for it.
  const expire = (): void => {
    if (notice.matches(":hover, :focus-within")) timer = setTimeout(expire, NOTICE_TIME);
    else dismiss();
  };
  if (!isFailure) timer = setTimeout(expire, NOTICE_TIME);
}

export function notify(text: string, offer?: Offer): void {
  show(text, offer, false);
}

export function complain(error: unknown, offer?: Offer): void {
  show(messageOf(error), offer, true);
}

export function startNotices(): void {
  stage.on("notice", notify);
  stage.on("failure", complain);
  stage.on("reset", () => notify("The board was reset.", UNDO));
  onClick(byId("notice-close"), dismiss);
  onClick(action, () => {
    dismiss();
    offered?.act();
  });

  onClick(byId("cancel"), interrupt);
  let busySince: number | undefined;
  stage.on("frame", (frame) => {
    busySince = frame.progress === undefined ? undefined : (busySince ?? performance.now());
    const hidden = busySince === undefined || performance.now() - busySince < PROGRESS_DELAY;
    if (progress.hidden !== hidden) progress.hidden = hidden;
    // With no value, the bar shows that work goes on although its end is not in sight.
    if (!hidden && frame.progress) progress.children[0].setAttribute("value", String(frame.progress));
    else if (!hidden) progress.children[0].removeAttribute("value");
  });
}
