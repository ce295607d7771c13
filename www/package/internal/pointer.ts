// Turns the events of the mouse, pens, fingers and the wheel into commands.
import type { Stage, Tool } from "./stage.js";

/** A finger draws after this many milliseconds or CSS pixels. Until then it may be the first of two. */
const FINGER_WAIT = 120;
const FINGER_SLACK = 8;
/**
 * A stroke that has lasted this many milliseconds is kept when a second finger comes down. A shorter one is taken back.
 */
const STROKE_TIME = 500;
/** A touch is a palm if it is this many CSS pixels wide, or comes within this many milliseconds of a pen. */
const PALM_WIDTH = 80;
const PEN_TIME = 700;
/** A press within this many milliseconds of the window getting the focus is taken to be what gave it the focus. */
const FOCUS_TIME = 300;
/** Pixels of scrolling that double the zoom. A trackpad's pinch arrives as a wheel with Ctrl, in small steps. */
const WHEEL_DOUBLING = 300;
const PINCH_DOUBLING = 70;

/** Presses that have already done something else, such as closing a menu. One changes no cell unless it becomes a drag. */
export const ignoredClicks = new WeakSet<Event>();

let refocusedAt = -Infinity;
const noteFocus = ({ timeStamp }: Event): unknown => (refocusedAt = timeStamp);
globalThis.addEventListener?.("blur", () => addEventListener("focus", noteFocus, { once: true }));

/** Listens to the stage's canvas. `hasFocus` tells whether the visitor has chosen the board. */
export function listenToPointers(stage: Stage, hasFocus: () => boolean): void {
  const { surface } = stage;
  const { canvas } = surface;
  /** The latest event of each pointer that is down. */
  const down = new Map<number, PointerEvent>();
  let waiting: { event: PointerEvent; timer: ReturnType<typeof setTimeout> } | undefined;
  /** Once two fingers have been down, none draws until all are lifted. */
  let pinched = false;
  /** The present press, for as long as it has stayed in place and so may still be a click or a tap. */
  let tap: PointerEvent | undefined;
  let [penAt, strokeFrom]: [number, PointerEvent?] = [-Infinity];

  const focus = (): void => canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);

  function toolFor({ button, ctrlKey, shiftKey }: PointerEvent): Tool {
    if (button === 1 || stage.readonly) return "pan";
    // Ctrl makes a right click on a Mac, and in an embed on any system. Button 5 is a pen's eraser.
    const ctrlErases = IS_EMBED_BUILD || !stage.fillsPage || navigator.userAgent.includes("Mac");
    if (button === 2 || button === 5 || (ctrlKey && ctrlErases && stage.tool === "draw")) return "erase";
    return shiftKey && stage.tool === "draw" ? "line" : stage.tool;
  }

  function press(event: PointerEvent): void {
    const [x, y] = surface.locate([event]);
    strokeFrom = event;
    stage.send("press", x, y, toolFor(event), ignoredClicks.has(event));
  }

  const hasStrayed = (from: PointerEvent, to: PointerEvent): boolean =>
    Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) >= FINGER_SLACK;

  function isPalm({ pointerType, width, timeStamp }: PointerEvent): boolean {
    const isToolDown = [...down.values()].some((other) => other.pointerType !== "touch");
    return pointerType === "touch" && (isToolDown || width >= PALM_WIDTH || timeStamp - penAt < PEN_TIME);
  }

  /** Ends or takes back the present stroke, because a second pointer has come down. */
  function interruptStroke({ timeStamp }: PointerEvent): void {
    stopWaiting(false);
    const latest = strokeFrom && down.get(strokeFrom.pointerId);
    const wasMeant =
      strokeFrom && latest && timeStamp - strokeFrom.timeStamp > STROKE_TIME && hasStrayed(strokeFrom, latest);
    if (wasMeant) stage.send("release", true);
    else stage.send("abort");
  }

  function stopWaiting(andPress: boolean): void {
    clearTimeout(waiting?.timer);
    if (waiting && andPress) press(waiting.event);
    waiting = undefined;
  }

  function fingers(): { x: number; y: number; spread: number } {
    const [ax, ay, bx = ax, by = ay] = surface.locate([...down.values()]);
    return { x: (ax + bx) / 2, y: (ay + by) / 2, spread: Math.max(1, Math.hypot(ax - bx, ay - by)) };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 3 || event.button === 4 || isPalm(event)) return;
    tap = event.button === 0 && event.isPrimary ? event : undefined;
    // A touch on an embed that lacks the focus may be the start of a scroll, so only a tap gives it the focus.
    if (event.pointerType !== "mouse" && !stage.fillsPage && !hasFocus()) return;
    if (!hasFocus() || event.timeStamp - refocusedAt < FOCUS_TIME) ignoredClicks.add(event);
    focus();
    canvas.setPointerCapture(event.pointerId);
    if (down.size > 0) interruptStroke(event);
    // A touch that was down before a pen or the mouse is the hand that holds it, and is forgotten.
    if (event.pointerType !== "touch") down.clear();
    down.set(event.pointerId, event);
    pinched = down.size > 1;
    if (pinched) {
      strokeFrom = undefined;
    } else if (event.pointerType === "touch") {
      waiting = { event, timer: setTimeout(() => stopWaiting(true), FINGER_WAIT) };
    } else {
      press(event);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const isDown = down.has(event.pointerId);
    if (tap?.pointerId === event.pointerId && hasStrayed(tap, event)) tap = undefined;
    if (event.pointerType === "pen") penAt = event.timeStamp;
    if (!isDown && (down.size > 0 || event.pointerType === "touch")) return;
    if (isDown && event.buttons === 0) return lift(event);
    if (isDown && pinched) {
      const before = fingers();
      down.set(event.pointerId, event);
      const after = fingers();
      stage.send("pan", after.x - before.x, after.y - before.y);
      stage.send("zoom", Math.log2(after.spread / before.spread), after.x, after.y);
    } else if (isDown || stage.fillsPage) {
      if (isDown) down.set(event.pointerId, event);
      if (waiting && !hasStrayed(waiting.event, event)) return;
      stopWaiting(true);
      // A fast pointer passes through more places than there are events. Only secure pages can ask for those places.
      const between = event.getCoalescedEvents?.() ?? [];
      stage.send("drag", Float64Array.from(surface.locate([...between, event])));
    }
  });

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    stopWaiting(event.type === "pointerup");
    if (event.pointerType === "pen") penAt = event.timeStamp;
    // The system cancels a touch that it finds to be a palm, or the start of a gesture of its own.
    if (event.type === "pointercancel" && event.pointerType === "touch") stage.send("abort");
    else stage.send("release", event.pointerType === "touch");
    pinched &&= down.size > 0;
  }
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) canvas.addEventListener(type, lift);

  canvas.addEventListener("pointerup", ({ pointerId }) => {
    if (tap?.pointerId !== pointerId) return;
    focus();
    stage.emit("tap", tap);
    tap = undefined;
  });

  // Chromium takes a quick stroke for a fling, whatever `touch-action` says, and spends the next tap on stopping it.
  // A finger on a readonly board, or on an embed that lacks the focus, is left to scroll the page.
  const preventFling = (event: Event): unknown =>
    down.size > 0 && !stage.readonly && event.cancelable && event.preventDefault();
  canvas.addEventListener("touchmove", preventFling, { passive: false });

  // These would select text, start the middle button's scrolling, or open a menu.
  canvas.addEventListener("mousedown", (event) => event.button < 3 && event.preventDefault());
  // On Linux, letting go of the middle button pastes.
  for (const type of ["mouseup", "auxclick"] as const)
    canvas.addEventListener(type, (event) => event.button === 1 && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => stage.readonly || event.preventDefault());

  function zoom(event: WheelEvent): void {
    if (!stage.fillsPage && !hasFocus()) return;
    event.preventDefault();
    const pixels = event.deltaY * [1, 32, 320][event.deltaMode];
    const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING)));
    const [x, y] = surface.locate([event]);
    stage.send("zoom", doublings, x, y);
  }
  canvas.addEventListener("wheel", zoom, { passive: false });
}
