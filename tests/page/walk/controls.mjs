// Every control of the page. The walk fails if it sees one that is not here.
//
// A control is `[name, selector, what it may do, options]`. It may EDIT the cells or their rule, BEGIN another board, or
// move in TIME, which includes starting the clock. It must do none of these unless it says so. The options are:
//
//   route   the moves that bring it on screen, after those of its group. A move is a name, or a name and a value
//   before  the moves to make before those of its group
//   types   the texts to choose from, for a field
//   options the values to choose from, for a list of which not all may be chosen
//   reloads using it reloads the page
//   dueBy   the device whose walks must use it, if the layouts of the others may lack it
//   among   a selector that narrows down which of its elements are used
//   chooses what to give the file picker that it opens
//   checks  a radio button to check just before it is used
//   awaits  an element to wait for after it
//   thenKey a key to press after it
//   isRare  no short route is sure to show it, so it is used only if it turns up
import { GLIDER } from "../../support/app.mjs";
import { BLOCK, CHAOS, PATTERNS, RULES } from "./samples.mjs";

export const [NOTHING, EDIT, BEGIN, TIME] = [0, 1, 2, 4];
export const ANYTHING = EDIT | BEGIN | TIME;

const command = (value) => `[data-command='${typeof value === "string" ? value : JSON.stringify(value)}']`;
const labelled = (start) => `[aria-label^="${start}"]`;

/** The controls inside one part of the page, which `route` brings on screen. */
const group = (within, route, controls) =>
  controls.map(([name, selector, may = NOTHING, options = {}]) => ({
    ...options,
    name,
    may,
    selector: `${within} :is(${selector})`,
    route: [...(options.before ?? []), ...route, ...(options.route ?? [])],
  }));

const open = (pattern) => ["open a file", pattern];
export const WITH_CELLS = [open(GLIDER)];
export const WITH_SELECTION = [...WITH_CELLS, "Control+a"];
export const WITH_STAMP = [open(BLOCK), ["paste", GLIDER]];
const WITH_PAST = [...WITH_CELLS, "Step"];
const WITH_POSITIONS = [["Find a position", "vanish"]];
const UNDER_LIFE = [...WITH_CELLS, "More", "Rule and board", ["the rule", "B3/S23"], "Apply"];
const EXPLORE = ["More", "Explore"];
const HUNT = [...EXPLORE, "Hunt"];
const EXPERIMENT = [...EXPLORE, "Experiment"];
const EXPERIMENT_LINK = "#experiment=1&seed=1&rule=Life&density=0.2_0.4&size=12&trials=2&generations=50";
const WITH_HUNT = ["open a haul"];
const CATALOGUE = ["More", "Patterns"];
const YOURS = [...WITH_CELLS, ...CATALOGUE, "Yours"];

// prettier-ignore
export const CONTROLS = [
  ...group("#status", [], [["the rule in the status", "#rule"]]),
  ...group("#fill", [...UNDER_LIFE, "Control+a", "Fill selection at random"], [
    ["the fill's density", "#fill-density", EDIT],
    ["the fill's seed", "#fill-seed", EDIT, { types: ["7", "class"], thenKey: "Enter" }],
  ]),
  ...group("#under-status", [], [
    ["the pattern's name", "#pattern-name", NOTHING, { route: WITH_CELLS }],
    ["a folded warning", "#folded-warning", NOTHING, { isRare: true }],
  ]),
  ...group("#welcome", [...UNDER_LIFE, ...EXPLORE, ["Why?", false], "Close Explore", "r", "Dismiss"], [
    ["Glider gun", "[data-starter=gun]", BEGIN],
    ["Your name", "[data-opens=write]"],
    ["Random soup", "[data-starter=soup]", BEGIN],
    ["Take the tour", "[data-tour]", BEGIN],
  ]),
  ...group("#astray", [...WITH_CELLS, "Control+Enter", "End", "End"], [["Show them", command("fit")]]),
  ...group("#died", [open("o!"), "Step"], [
    ["Show the start", command("backToStart"), TIME | BEGIN],
    ["Try a glider gun", "[data-starter=gun]", BEGIN],
    ["Take the tour again", "[data-tour]", BEGIN],
  ]),
  ...group("#notice", [...WITH_CELLS, "r"], [
    ["the notice's offer", "#notice-action", ANYTHING],
    ["Dismiss", "#notice-close"],
  ]),
  ...group("#progress", [open(CHAOS), "Go to generation", ["the generation", "1e12"], "Go"], [
    ["Cancel", command("cancel"), TIME],
  ]),
  ...group("#states", [open("x = 3, y = 1, rule = LifeHistory\nACA!")], [
    ["a state", "#swatches button"],
    ["Take marks off", command("toggleMarks"), EDIT],
  ]),
  ...group("#pointed", [open(BLOCK), ...EXPLORE, ["Names", false], "Names", "Close Explore", "point at a cell"], [
    ["In the catalogue", "#pointed-entry"],
  ]),
  ...group("#prospects", WITH_STAMP, [
    ["Find a position", "#goal"],
    ["How it is placed", "#blend"],
    ["the photograph's size", "#photograph-width", NOTHING, { route: ["open a photograph"] }],
    ["Previous find", command({ showPosition: -1 }), NOTHING, { route: WITH_POSITIONS }],
    ["Next find", command({ showPosition: 1 }), NOTHING, { route: WITH_POSITIONS }],
  ]),
  ...group(".recent-stamps", [...WITH_STAMP, "Place", ...EXPLORE], [["a recent stamp", "button"]]),
  ...group("#selection", WITH_SELECTION, [
    ["Cut", "#cut", EDIT],
    ["Copy", "#copy"],
    ["Rotate", command({ turn: "clockwise" }), EDIT],
    ["Flip left to right", command({ turn: "leftToRight" }), EDIT],
    ["Flip top to bottom", command({ turn: "topToBottom" }), EDIT, { dueBy: "mouse" }],
    ["Move spaceships back", command({ rewind: 20 }), EDIT],
    ["Earlier phase", command("earlierPhase"), EDIT],
    ["Advance by itself", command("laterPhase"), EDIT],
    ["Shrink to its cells", command("shrinkSelection")],
    ["Fill selection at random", command("fillSelection"), EDIT],
    ["Delete the selection", command("clearSelection"), EDIT],
    ["Clear outside", command("clearOutside"), EDIT],
    ["Deselect", command("deselect")],
  ]),
  ...group("#selection", WITH_STAMP, [["Place", command("confirm"), EDIT]]),
  ...group("#menu", ["More"], [
    ["Patterns", "[data-opens=patterns]"],
    ["Rule and board", "[data-opens=rules]"],
    ["Open", "[data-opens=opener]"],
    ["Share", "[data-opens=share]"],
    ["Explore", "#explore-toggle"],
    ["Select in the menu", "[data-tool=select]", NOTHING, { dueBy: "touch" }],
    ["Pan in the menu", "[data-tool=pan]", NOTHING, { dueBy: "touch" }],
    ["Redo in the menu", command("redo"), ANYTHING, { dueBy: "touch" }],
    ["Random fill in the menu", command("randomFill"), BEGIN, { dueBy: "touch" }],
    ["Reset in the menu", command("reset"), BEGIN | TIME, { dueBy: "touch" }],
    ["Zoom in in the menu", command("zoomIn"), NOTHING, { dueBy: "keyboard" }],
    ["Zoom out in the menu", command("zoomOut"), NOTHING, { dueBy: "keyboard" }],
    ["Theme", "[data-opens=themes]"],
    ["Help", "[data-opens=help]"],
  ]),
  ...group("#transport", WITH_CELLS, [
    ["Step back", command("stepBack"), TIME],
    ["Play", command("togglePlay"), TIME],
    ["Step", command("step"), TIME],
    ["Slower", command("slower")],
    ["Faster", command("faster")],
    ["Back to the start", command("backToStart"), TIME | BEGIN, { route: WITH_PAST }],
    ["the timeline", "#timeline", TIME, { route: WITH_PAST }],
    ["Go to generation", "[data-opens=go-to]"],
    ["Fit", command("fit")],
    ["More", "#more", NOTHING, { dueBy: "touch" }],
  ]),
  ...group("#tools", WITH_CELLS, [
    ["Draw", "[data-tool=draw]"],
    ["Erase", "[data-tool=erase]"],
    ["Pan", "[data-tool=pan]", NOTHING, { dueBy: "mouse" }],
    ["Select", "[data-tool=select]", NOTHING, { dueBy: "mouse" }],
    ["Undo", command("undo"), ANYTHING],
    ["Redo", command("redo"), ANYTHING, { dueBy: "mouse" }],
    ["Random fill", command("randomFill"), BEGIN, { dueBy: "mouse" }],
    // A blank board is reset in place, which takes it back to generation 0.
    ["Reset", command("reset"), BEGIN | TIME, { dueBy: "mouse" }],
  ]),
  ...group("#zoom", [], [
    ["Zoom in", command("zoomIn"), NOTHING, { dueBy: "mouse" }],
    ["Zoom out", command("zoomOut"), NOTHING, { dueBy: "mouse" }],
  ]),
  ...group("#guide", ["More", "Help", "take the tour from Help"], [
    ["Close the guide", "#guide-close"],
    ["Start again", "footer button.link", BEGIN],
    ["Skip or Next", "footer button:not(.link)", BEGIN],
  ]),
  ...group("main", ["More", "Share", "Present"], [["Stop presenting", command({ present: false })]]),

  ...group("#explore", EXPLORE, [
    ["Close Explore", "#explore-close"],
    ["Identify", command("identify")],
    ["Census", command("takeCensus")],
    ["a row of the census", "#census button", NOTHING, { before: WITH_CELLS, route: ["Census"] }],
    ["Names", "[name=names]"],
    ["Why?", "[name=why]"],
    ["Colour by age", "[name=ages]"],
    ["History", "#history", EDIT, { before: WITH_CELLS }],
    ["Follow", "[name=follow]"],
    ["Population graph", "[name=graph]"],
    ["Labels and arrows", "#labels summary"],
    ["Experiment", "#experiment-toggle"],
    ["Hunt", "#hunt-toggle"],
  ]),
  ...group("#finding", [...UNDER_LIFE, ...EXPLORE, "Identify"], [
    ["Copy for the forum", "#copy-for-forum"],
    ["the statistics", "#statistics summary"],
  ]),
  ...group("#census-table", [...UNDER_LIFE, ...EXPLORE, "Census"], [["Copy or download the census", "button"]]),
  ...group("#graph", [...EXPLORE, "Population graph"], [["a button of the graph", "button"]]),
  ...group("#experiment-form", EXPERIMENT, [
    ["what varies", "[name=varies]"],
    ["the experiment's settings", "summary"],
    ["a number of the experiment", "[type=number]", NOTHING, { route: ["the experiment's settings"], types: ["5", "10"] }],
    ["the experiment's rule", "[name=only-rule], textarea", NOTHING, { route: ["the experiment's settings"], types: ["Life", "Maze"] }],
    ["the experiment's seed", "[name=seed]", NOTHING, { route: ["the experiment's settings"], types: ["2", "=A1"] }],
    ["Run or stop the experiment", "#experiment-run"],
  ]),
  ...group("#experiment", [["paste", EXPERIMENT_LINK]], [
    ["what is plotted", "[name=measure]"],
    ["a button of the plot", "figure button"],
    ["the means", "#experiment-means summary"],
    ["the kept experiments", "#experiment-kept summary"],
    ["a button of a kept experiment", "#experiment-list button", NOTHING, { route: ["the kept experiments"] }],
  ]),
  ...group("#labels", [...EXPLORE, "Labels and arrows"], [
    ["Add label", "#add-label"],
    ["Add arrow", command({ addLabel: null })],
    ["a label's text", "li input", NOTHING, { route: ["Add label"], types: ["Here", 'A "quoted" <b>word</b>'] }],
    ["Move a label", labelled("Move"), NOTHING, { route: ["Add arrow"], thenKey: "ArrowRight" }],
    ["Remove a label", labelled("Remove"), NOTHING, { route: ["Add arrow"] }],
  ]),
  ...group("#hunt", HUNT, [
    ["Start or pause the hunt", "#hunt-run"],
    ["New…", "#hunt-new"],
  ]),
  ...group("#hunt", WITH_HUNT, [
    ["Download the hunt", "#hunt-download"],
    ["the kept hunts", "#hunt-kept summary"],
    ["a kept hunt", "#hunt-list button.entry", NOTHING, { route: ["the kept hunts"] }],
    ["Delete a hunt", `#hunt-list ${labelled("Delete")}`, NOTHING, { route: ["the kept hunts"] }],
    ["Undo deleting a hunt", "#hunt-list .link", NOTHING, { route: ["the kept hunts", "Delete a hunt"] }],
    ["a best find", "#hunt-best button", BEGIN],
    ["an order of finds", "#hunt-orders button"],
    ["a find", "#hunt-finds button", BEGIN],
    ["Show more finds", "#hunt-more", NOTHING, { isRare: true }],
  ]),
  ...group("#soups", [...HUNT, "New…"], [
    ["the symmetry", "#soup-symmetry"],
    ["the seed", "#soup-seed", NOTHING, { types: ["abc", "k_1"] }],
    ["the soup's number", "#soup-number", NOTHING, { types: ["7", "1,000", "x"] }],
    ["Open soup", "[value=open]", BEGIN],
    ["New hunt", "[value=hunt]"],
  ]),

  ...group("dialog", ["More", "Help"], [["Close", "[data-closes]"]]),
  ...group("#patterns", CATALOGUE, [
    ["the search", "#search", NOTHING, { types: ["glider", "p30 gun", "no such thing", ""] }],
    ["All", "#kinds :nth-child(1)"],
    ["Yours", "#kinds :nth-child(2)"],
    ["a shelf", "#kinds :nth-child(n + 3)"],
  ]),
  ...group("#patterns", [...CATALOGUE, "All", ["the search", ""]], [
    ["Filters", "#refine-toggle", NOTHING, { dueBy: "touch" }],
    ["a filter", "#refine select", NOTHING, { route: ["Filters"] }],
    ["See all", "#shelves .heading button:has(span)", NOTHING, { route: ["Clear filters"] }],
    // It matches "Search all kinds" too.
    ["Clear filters", "#shelves .heading button:not(:has(span))", NOTHING, { route: ["Filters", "a filter"] }],
    // Scrolling near this button loads more, which moves it away again.
    ["Show more patterns", "#shelves section > button", NOTHING, { isRare: true }],
    // Most showpieces are too large to read after every move.
    ["a showpiece", ".showpieces .entry", BEGIN, { among: ":first-child > *", route: ["Clear filters"] }],
    ["a pattern", ".tiles:not(.showpieces, .boards) .entry", BEGIN, { among: ":nth-child(-n + 2) > *" }],
    ["Stamp a pattern", "#shelves .actions button", NOTHING, { among: ".tiles:not(.showpieces) > :first-child *" }],
    ["Reload for the catalogue", "#library > button", NOTHING, { isRare: true }],
  ]),
  ...group("#yours", YOURS, [
    ["the name to save by", "#save-name", NOTHING, { types: ["Mine", "Another"] }],
    ["Save", "#save-form button", BEGIN],
    ["one of your boards", "button.entry", BEGIN],
    ["Stamp a board", labelled("Stamp")],
    ["Duplicate a board", labelled("Duplicate")],
    ["Rename a board", labelled("Rename")],
    ["the new name", "li input", NOTHING, { route: ["Rename a board"], types: ["Renamed", "Mine"] }],
    ["Rename", "li form button", NOTHING, { route: ["Rename a board", "the new name"] }],
    ["Keep the old name", labelled("Keep"), NOTHING, { route: ["Rename a board"] }],
    ["Delete a board", labelled("Delete"), BEGIN],
    ["Undo deleting a board", "li .link", NOTHING, { route: ["Delete a board"] }],
    ["Download all", "#download-all"],
    ["Open a download", "#add-boards", NOTHING, { chooses: "boards" }],
  ]),
  ...group("#rules", ["More", "Rule and board"], [
    ["the rule", "[name=rule]", NOTHING, { types: RULES }],
    ["a well-known rule", "[name=known]"],
    ["Show me", "#show-rule", BEGIN, { route: [["the rule", "B36/S23"]] }],
    ["a count of neighbours", ".toggles button", NOTHING, { among: ":not(:first-child)" }],
    ["more about the board", "summary", NOTHING, { route: [["the board's shape", "T"]] }],
    ["the board's shape", "[name=shape]"],
    ["the width", "[name=width]", NOTHING, { route: ["a board preset"], types: ["12", "40"] }],
    ["the height", "[name=height]", NOTHING, { route: ["a board preset"], types: ["12", "30", "0"] }],
    ["the shift", "[name=shift]", NOTHING, { route: [["the board's shape", "T"], "more about the board"], types: ["0", "1"] }],
    ["the shifted edge", "[name=edge]", NOTHING, { route: [["the board's shape", "T"], "more about the board"] }],
    ["a board preset", "[data-preset]"],
    ["Apply from the start", "#apply-from-start", BEGIN, { before: WITH_PAST }],
    ["Apply", "footer .primary", EDIT | BEGIN],
  ]),
  ...group("#opener", ["More", "Open"], [
    ["Choose a file", "#choose-file", BEGIN, { chooses: "pattern" }],
    ["Type text", "[data-opens=write]"],
    ["the pattern's text", "#pattern-text", NOTHING, { types: [...PATTERNS, "2?o!"] }],
    ["Stamp the text", "[value=stamp]", NOTHING, { route: ["the pattern's text"] }],
    ["Open the text", "[value=open]", BEGIN, { route: ["the pattern's text"] }],
    // It is hidden, and every move that opens a file goes through it.
    ["the file picker", "#file", BEGIN, { isRare: true }],
  ]),
  ...group("#write", ["More", "Open", "Type text"], [
    ["the text to write", "#write-text", NOTHING, { types: ["Hi", "é", "<b>"] }],
    ["Have gliders write it", "[value=gliders]", BEGIN, { route: ["the text to write"] }],
    ["Stamp the writing", "[value=stamp]", NOTHING, { route: ["the text to write"] }],
  ]),
  ...group("#choice", ["open a zip"], [["a pattern in the zip", ".entry", BEGIN]]),
  ...group("#share", ["More", "Share"], [
    ["what goes out", "[name=share-from]", NOTHING, { before: WITH_PAST, among: ":not(:checked)" }],
    ["Send the link", "#send-link"],
    ["the link", "#link"],
    ["Copy link", "#copy-link"],
    ["QR code", "#qr-toggle"],
    ["Video", "#video"],
    ["Picture", "#picture"],
    ["the board's name", "#share-name", NOTHING, { types: ["Mine", "For you", ""] }],
    ["the author", "#share-author", NOTHING, { types: ["Me", ""] }],
    ["the snippet", "#snippet"],
    ["Copy snippet", "#copy-snippet"],
    ["Let visitors draw", "#editable"],
    ["the format", "#format"],
    ["Download", "#download"],
    ["Copy as RLE", "#copy-rle"],
    ["Web page", "#web-page"],
    ["Present", "#present"],
  ]),
  ...group("#film", ["More", "Share", "Video"], [
    ["what is filmed", "[name=film-from]", NOTHING, { before: WITH_PAST }],
    ["the film's shape", "[name=film-shape]"],
    ["the film's length", "[name=film-length]"],
    ["the kind of film", "[name=film-medium]"],
    ["Make it", "#film-make", NOTHING, { checks: "[name=film-length][value='5']", awaits: "#film-download" }],
    // The walk waits for a film to be made, so this is pressed by the move "cancel a film".
    ["Cancel the film", "#film-cancel", NOTHING, { isRare: true }],
  ]),
  ...group("#film", ["More", "Share", "Picture"], [
    ["Send the film", "#film-send"],
    ["Download the film", "#film-download"],
  ]),
  ...group("#crop", ["open a photograph", "the notice's offer"], [
    ["a side of the crop", "[type=range]"],
    ["Find the cells", "#crop-find", BEGIN],
    ["Use as a picture", "#crop-picture"],
  ]),
  ...group("#go-to", [...WITH_CELLS, "Go to generation"], [
    ["the generation", "#target", NOTHING, { types: ["0", "3", "40", "2^7", "soon"] }],
    ["Go", "button.primary", TIME, { route: ["the generation"] }],
  ]),
  ...group("#themes", ["More", "Theme"], [["a theme", "[name=theme]"]]),
  ...group("#help", ["More", "Help"], [
    ["take the tour from Help", "[data-tour]", BEGIN],
    ["a part of Help", "summary"],
    // The walk reads the page in English, so it chooses only between English and the browser's language.
    ["the language", "#language", NOTHING, { options: ["", "en"], reloads: true }],
  ]),
];
