// The card that tells about the board beside it: a showpiece's story, or a step of the tour. It has Explore's place.
import { computed } from "@preact/signals-core";
import { all, bind, bindClass, byId, onClick } from "./dom.js";
import { late } from "./late.js";
import { fetchEntries } from "./library/fetched.js";
import type { Page } from "./page.js";
import { startRinging, StepCard, stepTitle } from "./tour/card.js";

export interface GuideContent {
  body: HTMLElement[];
  footer: HTMLElement[];
}

async function fetchStory(page: Page, name: string): Promise<GuideContent> {
  const [{ storyOf }, entries] = await late(page, Promise.all([import("./library/story.js"), fetchEntries()]));
  return storyOf(name, entries);
}

async function takeTour({ editor, dialogs, panels }: Page, byKeyboard: boolean): Promise<void> {
  dialogs.close();
  panels.explore.value = false;
  if ((await editor.run({ startTour: 0 })) && byKeyboard) byId("guide-title").focus();
}

export function startGuide(page: Page): void {
  const { editor, notices, panels } = page;
  const [card, title, body, footer] = ["guide", "guide-title", "guide-body", "guide-footer"].map((id) => byId(id));
  const [guide, tour] = [editor.watch("guide"), editor.watch("tour")];
  /** What the card is about: the number of the tour's step, or a showpiece's name. */
  const subject = computed(() => tour.value?.step ?? (guide.value?.kind === "showpiece" ? guide.value.name : null));
  let drawn: typeof subject.value = null;
  let stepCard: StepCard | undefined;

  /** Without content, the card is waiting for it. */
  function fill(content?: GuideContent): void {
    body.replaceChildren(...(content?.body ?? []));
    footer.replaceChildren(...(content?.footer ?? []));
    body.scrollTop = 0;
    card.setAttribute("aria-busy", String(!content));
    if (content) notices.announce(`${title.textContent}. ${body.innerText}`);
  }

  function draw(about: number | string | null): void {
    const [progress, hadFocus] = [tour.value, card.contains(document.activeElement)];
    if (about !== null) panels.explore.value = false;
    card.hidden = about === null;
    title.textContent = progress ? stepTitle(progress) : String(about ?? "");
    stepCard = progress ? new StepCard(page, progress) : undefined;
    fill(stepCard);
    if (typeof about === "string")
      editor.report(fetchStory(page, about).then((story) => subject.value === about && fill(story)));
    if (hadFocus && card.hidden) editor.focus();
    else if (hadFocus) title.focus();
  }

  bindClass(document.body, "guided", () => subject.value !== null || panels.guidesOpening.value > 0);
  bind(
    () => [subject.value, tour.value] as const,
    ([about, progress]) => {
      if (about !== drawn) draw((drawn = about));
      else if (progress) stepCard?.show(progress);
    },
  );
  startRinging(page);
  onClick(byId("guide-close"), () => editor.send("closeGuide"));
  for (const button of all("[data-tour]")) onClick(button, ({ detail }) => editor.report(takeTour(page, detail === 0)));
}
