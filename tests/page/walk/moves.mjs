// Every move of the walk: using a control, a key, a gesture on the board, or something that the browser does.
//
// A move has a `name`. `may` and `when` take what was seen before it, and give what it may do and whether it can be
// made. `make` takes the walk and what to type, and gives `false` if the move could not be made after all.
import { GLIDER } from "../../support/app.mjs";
import { photograph } from "../../support/pictures.mjs";
import { ANYTHING, BEGIN, CONTROLS, EDIT, NOTHING, TIME, WITH_CELLS, WITH_SELECTION, WITH_STAMP } from "./controls.mjs";
import { findBareBoard, findBareCard, findControl, findLiveCell } from "./look.mjs";
import { someCellsOf } from "./rules.mjs";
import { file, fixture, linkTo, PATTERNS, ruleFile } from "./samples.mjs";

const hasNoDialog = ({ dialog }) => !dialog;
const hasDialog = ({ dialog }) => Boolean(dialog);
const always = () => true;

function move(name, may, make, options) {
  return { name, may: typeof may === "function" ? may : () => may, make, when: hasNoDialog, route: [], ...options };
}

// Controls.

async function useControl(control, walk, value, isOnRoute) {
  const { tab } = walk;
  if (control.checks) await tab.page.locator(control.checks).check();
  const found = await tab.page.evaluate(findControl, [control.selector, control.among ?? "*", walk.random()]);
  // A route opens panels and turns switches on, and must not undo that if it is so already.
  if (!found || (isOnRoute && found.isOn === (value ?? true)) || (found.isCovered && tab.device !== "keyboard"))
    return false;
  walk.touchedKey = found.key;
  const focus = () => tab.page.evaluate(() => window.control.focus());
  const element = async () => (await tab.page.evaluateHandle(() => window.control)).asElement();

  if (found.type === "select-one") {
    if (tab.device === "keyboard") await focus();
    const options = found.options.filter((option) => control.options?.includes(option) ?? option);
    const reloaded = control.reloads && tab.page.waitForEvent("load");
    await (await element()).selectOption(value ?? walk.pick(options));
    if (await reloaded) await tab.page.locator("body[data-ready]").waitFor();
  } else if (control.types) {
    await (await element()).fill(value ?? walk.pick(control.types));
    await tab.keys("Tab");
  } else {
    const key = { checkbox: "Space", radio: "Space", range: walk.pick(["Home", "ArrowLeft", "End"]) }[found.type];
    const use = () =>
      tab.device === "keyboard" ? focus().then(() => tab.keys(key ?? "Enter")) : tab.press(found.point);
    const chosen =
      control.chooses === "boards" ? (walk.downloadOfAll ?? fixture("boards-v2.json")) : file("chosen.rle", GLIDER);
    await (control.chooses ? tab.chooseFile(use, chosen) : use());
    if (control.thenKey) await tab.keys(control.thenKey);
    if (control.awaits) await tab.page.locator(control.awaits).waitFor({ timeout: 60_000 });
    // Hunt's script is fetched on need.
    if (control.name === "Hunt" && !found.isOn) await tab.page.locator("#hunt").waitFor();
  }
}

const controlMoves = CONTROLS.map((control) => {
  const { name, may, selector, route, dueBy, isRare } = control;
  const when = ({ usable }) => usable.includes(selector);
  return move(name, may, (...args) => useControl(control, ...args), { when, route, dueBy, isRare, isControl: true });
});

// Keys. What each may do in each mode is what Help says.

const isDrawing = ({ tool }) => tool === "draw" || tool === "erase";

const ROUTES = { cursor: ["Deselect", "Control+Enter"], selection: WITH_SELECTION, stamp: WITH_STAMP };

/**
 * `byMode` has what the key may do with a tool, the cursor, a selection or a stamp. In any other mode it starts or
 * stops. A key with a `dueIn` mode is pressed in every mode, but must be pressed in that one.
 */
function key(name, byMode = {}, dueIn) {
  const may = (seen) => {
    const allowed = typeof byMode === "number" ? byMode : (byMode[seen.mode] ?? TIME);
    return typeof allowed === "function" ? allowed(seen) : allowed;
  };
  return move(name, may, ({ tab }) => tab.pressKey(name), { route: ROUTES[dueIn] ?? [], dueIn });
}

const MOVES_IT = { cursor: NOTHING, selection: EDIT, stamp: NOTHING };
const MOVES_THE_VIEW = { cursor: NOTHING, selection: NOTHING, stamp: NOTHING };
const CHANGES_IT = { selection: EDIT, stamp: NOTHING };

const keyMoves = [
  ...["Space", "x", "7"].map((name) => key(name)),
  ...["Escape", "Tab", "Shift", "F2", "Alt+x", "Control+a", "Control+c", "Control+Enter"].map((name) =>
    key(name, NOTHING),
  ),
  ...["ArrowLeft", "ArrowRight"].map((name) => key(name, MOVES_IT)),
  ...["ArrowUp", "ArrowDown"].map((name) => key(name, { ...MOVES_IT, tool: NOTHING })),
  ...["Shift+ArrowRight", "Shift+ArrowDown"].map((name) => key(name, MOVES_THE_VIEW, "cursor")),
  ...["+", "=", "-", "Home", "End", "PageUp", "PageDown"].map((name) => key(name, MOVES_THE_VIEW, "cursor")),
  ...["[", "]", "h", "v", ",", ".", "b"].map((name) => key(name, CHANGES_IT, "selection")),
  ...["Delete", "Backspace"].map((name) => key(name, { cursor: EDIT, selection: EDIT }, "selection")),
  ...["Control+z", "Control+y", "Control+Shift+z"].map((name) => key(name, ANYTHING)),
  key("f", { selection: EDIT }, "selection"),
  key("o", { selection: EDIT }, "selection"),
  key("s", { selection: NOTHING }, "selection"),
  key("p", { stamp: NOTHING }, "stamp"),
  key("r", BEGIN | TIME),
  key("Enter", { cursor: (seen) => (isDrawing(seen) ? EDIT : NOTHING), selection: NOTHING, stamp: EDIT }, "cursor"),
  key("Control+x", { ...MOVES_IT, tool: NOTHING }, "selection"),
  move("Control+o", BEGIN, ({ tab }) => tab.chooseFile(() => tab.pressKey("Control+o"), file("chosen.rle", GLIDER))),
  move("Escape in a dialog", NOTHING, ({ tab }) => tab.keys("Escape"), { when: hasDialog, route: ["More", "Help"] }),
  move("R in a dialog", NOTHING, ({ tab }) => tab.keys("r"), {
    when: ({ dialog }) => ["help", "about", "themes", "share", "film"].includes(dialog),
    route: ["More", "Help"],
  }),
];

// Gestures.

/** `make` takes the tab, a point on the bare board, and another nearby. */
function gesture(name, may, make, options) {
  async function makeOnBoard(walk) {
    const fractions = Array.from({ length: 12 }, () => [0.25 + walk.random() / 2, 0.15 + walk.random() * 0.6]);
    const offsets = [walk.pick([-64, -32, 48, 80]), walk.pick([-32, 0, 48])];
    const from = await walk.tab.page.evaluate(findBareBoard, fractions);
    if (!from) return false;
    await make(walk.tab, from, [from[0] + offsets[0], from[1] + offsets[1]]);
  }
  return move(name, may, makeOnBoard, options);
}

const mayDrag = (seen) => (isDrawing(seen) || seen.mode === "selection" || seen.mode === "stamp" ? EDIT : NOTHING);
const mayTap = (seen) => (seen.isMenuOpen || seen.isTyping ? NOTHING : mayDrag(seen));
const [MOUSE, TOUCH] = [
  { dueBy: "mouse", needs: "mouse" },
  { dueBy: "touch", needs: "touch" },
];
const SHIFT = 8;

async function pressToReveal(tab, point) {
  if (tab.device !== "touch") await tab.page.mouse.move(...point);
  await tab.page.locator("body:not(.stirred)").waitFor();
  await tab.stroke([point], { isStill: true });
}

async function pointAtCell({ tab }) {
  const point = await tab.page.evaluate(findLiveCell, someCellsOf(tab.seen.rle));
  if (!point) return false;
  await (tab.device === "touch" ? tab.press(point) : tab.page.mouse.move(...point));
  // Objects are named in the engine's spare time.
  await tab.page.waitForTimeout(200);
}

async function pressCard(walk) {
  const point = await walk.tab.page.evaluate(findBareCard, walk.random());
  return point ? walk.tab.press(point) : false;
}

/** Where the same control is still under the pointer, a second press is a use of that control. */
async function pressAgain({ tab }) {
  const isOnBoard = await tab.page.evaluate(
    (point) => document.elementFromPoint(...point)?.id === "board",
    tab.lastPress.point,
  );
  return isOnBoard && tab.pressAgain();
}

export const SECOND_PRESS = move("the second half of a double click", NOTHING, pressAgain);

const gestureMoves = [
  gesture("drag", mayDrag, (tab, from, to) => tab.stroke([from, to]), { weight: 12 }),
  gesture("tap", mayTap, (tab, point) => tab.press(point), { weight: 5 }),
  gesture("drag with Shift", mayDrag, (tab, from, to) => tab.stroke([from, to], { modifiers: SHIFT }), MOUSE),
  gesture("right drag", EDIT, (tab, from, to) => tab.stroke([from, to], { button: "right" }), MOUSE),
  gesture(
    "right click",
    ({ mode }) => (mode === "stamp" ? NOTHING : EDIT),
    (tab, point) => tab.stroke([point], { button: "right" }),
    MOUSE,
  ),
  gesture("middle drag", NOTHING, (tab, from, to) => tab.stroke([from, to], { button: "middle" }), MOUSE),
  gesture("hover", NOTHING, (tab, point) => tab.page.mouse.move(...point), MOUSE),
  gesture(
    "wheel",
    NOTHING,
    (tab, from, to) => tab.page.mouse.move(...from).then(() => tab.page.mouse.wheel(0, 3 * (to[0] - from[0]))),
    MOUSE,
  ),
  gesture(
    "pinch",
    NOTHING,
    (tab, [x, y], to) =>
      tab.fingers([
        [
          [x - 12, y],
          [x + 12, y],
        ],
        [[x - 20, y], to],
      ]),
    TOUCH,
  ),
  gesture("palm", NOTHING, (tab, from, to) => tab.fingers([[from], [to]], { radius: 50 }), TOUCH),
  gesture("tap to close the menu", NOTHING, (tab, point) => tab.press(point), {
    ...TOUCH,
    when: ({ isMenuOpen }) => isMenuOpen,
    route: ["Draw", "More"],
  }),
  gesture("tap to reveal Present's controls", NOTHING, pressToReveal, {
    when: ({ isPresenting, dialog }) => isPresenting && !dialog,
    route: ["Draw", "More", "Share", "Present"],
  }),
  move("point at a cell", mayTap, pointAtCell, {
    when: ({ dialog, switches, isExploring }) => !dialog && !isExploring && switches.names,
    isRare: true,
  }),
  move("tap a card", NOTHING, pressCard, { weight: 5, when: ({ dialog, isPresenting }) => !dialog && !isPresenting }),
  move("tap outside a dialog", NOTHING, ({ tab }) => tab.press([2, 2]), {
    when: hasDialog,
    route: ["Draw", "More", "Theme"],
  }),
];

// The browser.

async function drop(walk) {
  const [pattern, isFile] = [walk.pick(PATTERNS), walk.random() < 0.5];
  await walk.tab.page.evaluate(
    ([pattern, isFile]) => {
      const dataTransfer = new DataTransfer();
      if (isFile) dataTransfer.items.add(new File([pattern], "dropped.rle"));
      else dataTransfer.setData("text/plain", pattern);
      document
        .querySelector("#board")
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [pattern, isFile],
  );
}

async function paste({ tab }, text) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.pressKey("Control+v");
}

/** Both buttons are pressed in one task, so that the film cannot be finished first. */
const cancelFilm = ({ tab }) =>
  tab.page.evaluate(() => ["#film-make", "#film-cancel"].forEach((id) => document.querySelector(id).click()));

const anyLink = (walk) => linkTo(walk.site, walk.pick(PATTERNS), walk.log.length);
const opens = (name, may, files) => move(name, may, (walk, value) => walk.tab.openFiles(...files(walk, value)));

const browserMoves = [
  move("reload", NOTHING, ({ tab }) => tab.visit().then(() => {}), { when: always, weight: 4 }),
  move("follow a link", BEGIN, (walk) => walk.tab.page.goto(anyLink(walk)).then(() => {}), { when: always }),
  move("Back", BEGIN, ({ tab }) => tab.goBack(), { when: ({ canGo }) => canGo.back, route: ["follow a link"] }),
  move("Forward", BEGIN, ({ tab }) => tab.page.goForward().then(() => {}), {
    when: ({ canGo }) => canGo.forward,
    route: ["follow a link", "Back"],
  }),
  move("go to the other tab", NOTHING, (walk) => walk.switchTabs(), { when: ({ isMoving }) => !isMoving }),
  move("paste", BEGIN, (walk, text) => paste(walk, text ?? walk.pick(PATTERNS)), { route: WITH_CELLS }),
  move("paste a link", BEGIN, (walk) => paste(walk, anyLink(walk))),
  move("paste words", NOTHING, (walk) => paste(walk, "Hi there")),
  move("cancel a film", NOTHING, cancelFilm, {
    when: ({ usable }) => usable.some((selector) => selector.includes("#film-make")),
    route: ["More", "Share", "Video"],
  }),
  move("drop", BEGIN, drop, { when: always }),
  opens("open a file", BEGIN, (walk, pattern) => [file("opened.rle", pattern ?? walk.pick(PATTERNS))]),
  opens("open a damaged file", NOTHING, () => [file("damaged.rle", "x = 3, y = 3\n2?o!")]),
  opens("open several files", BEGIN, () => [
    file("marching.rle", "x = 2, y = 1, rule = March\nBA!"),
    file("damaged.rle", "x = 3, y = 3\n2?o!"),
    file("March.rule", ruleFile()),
  ]),
  opens("open a rule file", EDIT | BEGIN, (walk) => [file("March.rule", ruleFile(walk.pick([100, 200])))]),
  opens("open a photograph", NOTHING, () => [file("photograph.bmp", photograph(320, 80))]),
  opens("open a zip", NOTHING, () => [fixture("two-patterns.zip")]),
  opens("open a haul", NOTHING, () => [fixture("haul-v1.json")]),
];

export const MOVES = [...controlMoves, ...keyMoves, ...gestureMoves, ...browserMoves];
