// Puts the parts of storage together, at the start of a visit and again if the engine is lost.
import { signal } from "@preact/signals-core";
import type { Dialogs } from "../dialogs/dialogs.js";
import type { Editor } from "../editor/editor.js";
import { Files } from "../files.js";
import { t } from "../messages/messages.js";
import type { Notices, Warning } from "../notices.js";
import { startAutosave } from "./autosave.js";
import { Boards } from "./boards.js";
import { Preferences } from "./preferences.js";
import { latestKey, readChosenRule } from "./records.js";
import { RuleFiles } from "./rule-files.js";
import { entryKey, startVisit } from "./visit.js";

export interface Storage {
  preferences: Preferences;
  boards: Boards;
  files: Files;
  /** Resolves when the first board is open and autosave runs. */
  ready: Promise<void>;
}

export function startStorage(editor: Editor, notices: Notices, dialogs: Dialogs): Storage {
  const ruleFiles = new RuleFiles(editor);
  const preferences = new Preferences(editor);
  const boards = new Boards(editor, notices, ruleFiles);
  const files = new Files({ editor, notices, dialogs, boards }, ruleFiles);
  const isRecovering = signal(false);
  const lostAgain = signal<Warning | undefined>(undefined);

  /** Gives a new engine what the lost one had. */
  async function recover(): Promise<void> {
    // A board that brings the engine down as it opens is not tried again and again.
    if (isRecovering.peek()) return void (lostAgain.value ??= { text: t("lost-engine-again") });
    isRecovering.value = true;
    ruleFiles.defineAgain();
    const [draft] = await Promise.all([boards.saver.closeAll(), preferences.restore()]);
    const isBack = !draft || (await boards.reopen(draft).catch(() => false));
    if (lostAgain.peek()) return;
    isRecovering.value = false;
    notices.complain(t(isBack ? "lost-engine-board-back" : "lost-engine-board-kept"));
  }

  async function start(): Promise<void> {
    // The rule for new boards may be that of a rule file.
    await ruleFiles.defineNew();
    await preferences.start(async () => readChosenRule(entryKey() ?? (await latestKey())));
    await startVisit(editor, notices, boards, isRecovering);
    editor.onRestart(() => editor.report(recover()));
    notices.warn(lostAgain);
    await startAutosave(editor, notices, boards, isRecovering);
  }

  return { preferences, boards, files, ready: start() };
}
