import type { Dialogs } from "./dialogs/dialogs.js";
import type { Editor } from "./editor/editor.js";
import type { Files } from "./files.js";
import type { Notices } from "./notices.js";
import type { Panels } from "./panels.js";
import type { Boards } from "./storage/boards.js";
import type { Preferences } from "./storage/preferences.js";

/** The objects that last as long as the page. main.ts makes them, and gives them to each part that it starts. */
export interface Page {
  editor: Editor;
  notices: Notices;
  dialogs: Dialogs;
  preferences: Preferences;
  boards: Boards;
  files: Files;
  panels: Panels;
}
