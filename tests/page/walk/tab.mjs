// One tab of the walk, with the mouse, the fingers or the keyboard that work it.
import { App } from "../../support/app.mjs";
import { CONTROLS } from "./controls.mjs";
import { look } from "./look.mjs";

const SELECTORS = CONTROLS.map(({ selector }) => selector);
const BUTTONS = { left: 1, right: 2, middle: 4 };

export class Tab extends App {
  /** What `look` gave last. */
  seen;
  /** The board from before the notice that offers Undo. */
  beforeNotice;

  /** `device` is "mouse", "touch" or "keyboard". Someone who uses the keyboard has a mouse too. */
  static async start(page, device) {
    const tab = Object.assign(new Tab(page), { device, session: await page.context().newCDPSession(page) });
    // Playwright takes a moment to start catching file pickers, so it is asked to well before the first.
    page.on("filechooser", () => {});
    await tab.look();
    return tab;
  }

  async look() {
    return (this.seen = await this.page.evaluate(look, SELECTORS));
  }

  /** Clicks or taps. */
  async press(point) {
    this.lastPress = { point, timestamp: Date.now() / 1000 };
    await this.stroke([point], this.lastPress);
  }

  /** Makes the last press a double one. The event is dated just after that press, however long ago that was. */
  pressAgain() {
    const { point, timestamp } = this.lastPress;
    return this.stroke([point], { timestamp: timestamp + 0.15, clickCount: 2 });
  }

  /** Puts a finger or a button down at the first point, and lifts it at the last. */
  async stroke(points, { button = "left", clickCount = 1, modifiers = 0, timestamp, isStill = false } = {}) {
    if (this.device === "touch")
      return this.fingers(
        points.map((point) => [point]),
        { timestamp },
      );
    const send = (type, [x, y], more) =>
      this.session.send("Input.dispatchMouseEvent", { type, x, y, modifiers, timestamp, ...more });
    const held = { button, buttons: BUTTONS[button] };
    if (!isStill) await send("mouseMoved", points[0]);
    await send("mousePressed", points[0], { ...held, clickCount });
    for (const point of points.slice(1)) await send("mouseMoved", point, held);
    await send("mouseReleased", points.at(-1), { button, clickCount });
  }

  /** Each step is a list of points, one for each finger. */
  async fingers(steps, { timestamp, radius = 1 } = {}) {
    const send = (type, points) => {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id, radiusX: radius, radiusY: radius }));
      return this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    for (const [at, points] of steps.entries()) await send(at ? "touchMove" : "touchStart", points);
    await send("touchEnd", []);
  }

  /** Takes the focus from a control that would use the key itself. */
  async pressKey(key) {
    await this.page.evaluate((key) => {
      const takers = ["Enter", "Space"].includes(key) ? "input, select, button, summary, a" : "input, select";
      if (document.activeElement.matches(takers))
        document.querySelector("#board").shadowRoot.querySelector("canvas").focus();
    }, key);
    await this.keys(key);
  }

  async openFiles(...files) {
    await this.page.locator("#file").setInputFiles(files);
    await this.page.waitForFunction(() => !document.querySelector("#file").value);
  }

  /** Answers the file picker that `act` brings up. */
  async chooseFile(act, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(file);
    await this.page.waitForFunction(() => !document.querySelector("#file").value);
  }
}
