// Starts the page: first the editor, then the objects that the parts share, then each part.
import { startButtons } from "./controls/buttons.js";
import { startFill } from "./controls/fill.js";
import { startFocus } from "./controls/focus.js";
import { startKeys } from "./controls/keys.js";
import { startMenu } from "./controls/menu.js";
import { startPresentation } from "./controls/presentation.js";
import { startProgress } from "./controls/progress.js";
import { startSelection } from "./controls/selection.js";
import { startStamp } from "./controls/stamp.js";
import { startStates } from "./controls/states.js";
import { startStatus } from "./controls/status.js";
import { startStrayClicks } from "./controls/stray-clicks.js";
import { startTools } from "./controls/tools.js";
import { startTransport } from "./controls/transport.js";
import { startWelcome } from "./controls/welcome.js";
import { startAbout } from "./dialogs/about.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { startGoTo } from "./dialogs/go-to.js";
import { startHelp } from "./dialogs/help.js";
import { startLanguage } from "./dialogs/language.js";
import { startOpener } from "./dialogs/opener.js";
import { startPatterns } from "./dialogs/patterns.js";
import { startRules } from "./dialogs/rules.js";
import { startThemes } from "./dialogs/themes.js";
import { startWrite } from "./dialogs/write.js";
import { byId, messageOf } from "./dom.js";
import { takeOverFromEarlyInput } from "./early/hand-over.js";
import { describeDevice } from "./editor/device.js";
import { Editor } from "./editor/editor.js";
import { startExperiments } from "./experiment/entry.js";
import { startFindings } from "./explore/findings.js";
import { startGraph } from "./explore/graph.js";
import { startLabels } from "./explore/labels.js";
import { startLenses } from "./explore/lenses.js";
import { startExplore } from "./explore/panel.js";
import { startPointed } from "./explore/pointed.js";
import { startGuide } from "./guide.js";
import { startHunt } from "./hunt/entry.js";
import { dressButtons } from "./icons.js";
import { startInstalled } from "./installed.js";
import { translatePage } from "./messages/html.js";
import { Notices } from "./notices.js";
import type { Page } from "./page.js";
import { Panels } from "./panels.js";
import { startShare } from "./share/dialog.js";
import { openDatabase } from "./storage/database.js";
import { startStorage } from "./storage/start.js";

const PARTS: ((page: Page) => unknown)[] = [
  // The controls around the board.
  startButtons,
  startFocus,
  startStrayClicks,
  startKeys,
  startMenu,
  startStatus,
  startTransport,
  startProgress,
  startTools,
  startStates,
  startSelection,
  startStamp,
  startFill,
  startPresentation,
  // The panels.
  startExplore,
  startFindings,
  startLenses,
  startPointed,
  startGraph,
  startLabels,
  startExperiments,
  startHunt,
  startGuide,
  // The dialogs.
  startAbout,
  startGoTo,
  startHelp,
  startLanguage,
  startOpener,
  startPatterns,
  startRules,
  startShare,
  startThemes,
  startWrite,
];

try {
  openDatabase();
  const [editor] = await Promise.all([Editor.start(byId("board", "life-board")), translatePage().then(dressButtons)]);
  describeDevice(editor);
  const [notices, panels] = [new Notices(editor), new Panels()];
  const dialogs = new Dialogs(editor, notices);
  const { ready, ...storage } = startStorage(editor, notices, dialogs);
  const page: Page = { editor, notices, dialogs, panels, ...storage };
  for (const start of PARTS) start(page);

  await ready;
  await editor.stage.refresh();
  await takeOverFromEarlyInput(editor);
  startWelcome(page);
  document.body.dataset.ready = "";
  startInstalled(page);
} catch (error) {
  byId("trouble").textContent = messageOf(error);
  byId("trouble").hidden = false;
  document.body.classList.add("troubled");
}
