// The card that shows one message at a time, and what a screen reader is told.
//
// A *notice* passes: it goes after a few seconds or, if it tells of a failure, once its reader has moved on.
// A *warning* lasts as long as its cause. A notice covers it for a while, and Dismiss folds it into a small button.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { byId, messageOf, onChange, onClick } from "./dom.js";
import type { Editor } from "./editor/editor.js";
import type { Command, Notice } from "./editor/types.js";
import { t } from "./messages/messages.js";
import { describeNotice } from "./messages/notice.js";

/** How long a notice is shown, in milliseconds. */
const NOTICE_TIME = 8000;

/** The events by which a visitor goes on to something else. */
const VISITOR_ACTS = ["pointerdown", "keydown", "change", "drop", "popstate"];

const UNDOABLE: Notice["kind"][] = ["reset", "new-soup", "marks-off", "rule-file-updated"];
const ABOUT_RULE_CHANGE: Notice["kind"][] = ["rule-changed-mid-run", "before-rule-change"];
/** These say why a command did nothing, and are shown as failures. */
const REFUSALS: Notice["kind"][] = [
  "stamp-is-empty",
  "stamp-too-large",
  "text-too-long",
  "stamp-too-large-to-position",
  "stamp-would-die",
  "no-earlier-phase",
  "rule-alternates",
];

/** A button beside a message. */
export interface Offer {
  label: string;
  act: () => unknown;
}

export interface Warning {
  text: string;
  offer?: Offer;
  /** The label of the button that the warning folds into. The default is "Not saved". */
  folded?: string;
}

interface Passing {
  text: string;
  offer?: Offer;
  isFailure: boolean;
  /** Whether the editor gave it, and so will withdraw it. */
  isFromEditor?: boolean;
}

type Source = ReadonlySignal<Warning | undefined>;

export class Notices {
  readonly #editor: Editor;
  readonly #passing = signal<Passing | undefined>(undefined);
  readonly #sources = signal<Source[]>([]);
  readonly #folded = signal<Source[]>([]);
  readonly #offers = new Map<Notice["kind"], Offer>();
  /** Whether the visitor has done anything since the passing notice was given. */
  #hasMovedOn = false;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#draw();
    this.#expire();
    this.#followEditor();
  }

  tell(text: string, offer?: Offer): void {
    this.#show({ text, offer, isFailure: false });
  }

  /** Tells of a failure. An error may bring an `offer` of its own. */
  complain(error: unknown): void {
    this.#show({ text: messageOf(error), offer: (error as { offer?: Offer } | undefined)?.offer, isFailure: true });
  }

  /** Shows a warning for as long as `source` has one. */
  warn(source: Source): void {
    this.#sources.value = [...this.#sources.peek(), source];
    effect(() => {
      if (!source.value) this.#folded.value = this.#folded.peek().filter((other) => other !== source);
    });
  }

  /** Puts a button beside every notice of one kind that the editor gives. */
  offerWith(kind: Notice["kind"], offer: Offer): void {
    this.#offers.set(kind, offer);
  }

  /** Takes away the passing notice. Warnings stay. */
  dismiss(): void {
    this.#passing.value = undefined;
  }

  dismissFailure(): void {
    if (this.#passing.peek()?.isFailure) this.dismiss();
  }

  /** Says something to a screen reader only. */
  announce(text: string): void {
    byId("announcer").textContent = text;
  }

  #show(notice: Passing): void {
    this.#hasMovedOn = false;
    this.#passing.value = notice;
    this.announce(notice.text);
  }

  #draw(): void {
    const [card, action, foldedButton] = [byId("notice"), byId("notice-action"), byId("folded-warning")];
    const unfolded = computed(() => this.#sources.value.find((one) => one.value && !this.#folded.value.includes(one)));
    const shown = computed(() => this.#passing.value ?? unfolded.value?.value);
    effect(() => {
      const { text = "", offer } = shown.value ?? {};
      [card.hidden, action.hidden] = [!shown.value, !offer];
      card.classList.toggle("failure", this.#passing.value?.isFailure ?? true);
      [card.children[0].textContent, action.textContent] = [text, offer?.label ?? ""];
    });
    effect(() => {
      const warning = this.#folded.value[0]?.value;
      foldedButton.hidden = !warning;
      foldedButton.textContent = warning?.folded ?? t("folded-not-saved");
    });
    onChange(
      () => unfolded.value?.value?.text,
      (text) => text && this.announce(text),
    );

    onClick(byId("notice-close"), () => {
      if (this.#passing.value) this.dismiss();
      else if (unfolded.value) this.#folded.value = [...this.#folded.value, unfolded.value];
    });
    onClick(foldedButton, () => {
      this.dismiss();
      this.#folded.value = [];
      if (document.activeElement === foldedButton) byId("notice-close").focus();
    });
    onClick(action, () => {
      const offer = shown.value?.offer;
      this.dismiss();
      offer?.act();
    });
  }

  #expire(): void {
    effect(() => {
      if (this.#passing.value?.isFailure !== false) return;
      // A notice stays while someone is reaching for it.
      const timer = setInterval(() => byId("notice").matches(":hover, :focus-within") || this.dismiss(), NOTICE_TIME);
      return () => clearInterval(timer);
    });

    // A change that the visitor has not asked for since the notice was given is part of what the notice is about.
    for (const type of VISITOR_ACTS) addEventListener(type, () => (this.#hasMovedOn = true), true);
    const facts = this.#editor.watch("document");
    onChange(
      () => facts.value.key,
      () => this.#hasMovedOn && !this.#passing.value?.isFromEditor && this.dismiss(),
    );
    for (const figure of ["revision", "generation", "running"] as const) {
      onChange(
        () => this.#editor.frame.value[figure],
        () => this.#hasMovedOn && this.dismissFailure(),
      );
    }
  }

  #followEditor(): void {
    const editor = this.#editor;
    const offer = (label: string, command: Command): Offer => ({ label, act: () => editor.send(command) });
    const offerFor = ({ kind }: Notice): Offer | undefined => {
      if (UNDOABLE.includes(kind)) return offer(t("offer-undo"), "undo");
      return ABOUT_RULE_CHANGE.includes(kind)
        ? offer(t("offer-from-start"), "restartUnderLastRule")
        : this.#offers.get(kind);
    };

    editor.stage.on("failure", (error) => this.complain(error));
    const posted = editor.watch("notice");
    effect(() => {
      const notice = posted.value?.notice;
      if (notice) {
        const isFailure = REFUSALS.includes(notice.kind);
        this.#show({ text: describeNotice(notice), offer: offerFor(notice), isFailure, isFromEditor: true });
      } else if (this.#passing.peek()?.isFromEditor) this.dismiss();
    });

    const facts = editor.watch("document");
    const unsavable = { text: t("warning-unsavable-edits") };
    const outdated = {
      text: t("warning-old-rule-file"),
      offer: offer(t("offer-update-rule-file"), "updateRuleFile"),
      folded: t("folded-old-rule-file"),
    };
    this.warn(computed(() => (facts.value.hasUnsavableEdits ? unsavable : undefined)));
    this.warn(computed(() => (facts.value.hasOutdatedRuleFile ? outdated : undefined)));
  }
}
