// The mouse, fingers and the wheel.
import type { Stage, Tool } from "./stage.js";

/** A finger draws after this many milliseconds or CSS pixels. Until then it may be the first of two. */
const FINGER_WAIT = 120;
const FINGER_SLACK = 8;
/** Pixels of scrolling that double the zoom. A trackpad's pinch arrives as a wheel with Ctrl, in small steps. */
const WHEEL_DOUBLING = 300;
const PINCH_DOUBLING = 70;

/** `hearsWheel` tells whether the wheel is for the board just now, or for the page around it. */
export function hearPointers(stage: Stage, hearsWheel: () => boolean): void {
  const { surface } = stage;
  const { canvas } = surface;
  /** The latest event of each pointer that is down. */
  const down = new Map<number, PointerEvent>();
  let waiting: { event: PointerEvent; timer: ReturnType<typeof setTimeout> } | undefined;
  /** Once two fingers have been down, none draws until all are lifted. */
  let pinched = false;

  function toolFor({ button, ctrlKey }: PointerEvent): Tool {
    if (button === 1 || stage.readonly) return "pan";
    // 5 is a pen's eraser, and Ctrl makes a right click on a Mac.
    return button === 2 || button === 5 || (ctrlKey && stage.tool === "draw") ? "erase" : stage.tool;
  }

  function press(event: PointerEvent): void {
    const [x, y] = surface.locate([event]);
    stage.send("press", x, y, toolFor(event));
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
    if (event.button === 3 || event.button === 4) return;
    canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    if (down.size > 1) {
      stopWaiting(false);
      pinched = true;
      stage.send("abort");
    } else if (event.pointerType === "touch") {
      waiting = { event, timer: setTimeout(() => stopWaiting(true), FINGER_WAIT) };
    } else {
      press(event);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const isDown = down.has(event.pointerId);
    if (isDown && event.buttons === 0) return lift(event);
    if (isDown && pinched) {
      const before = fingers();
      down.set(event.pointerId, event);
      const after = fingers();
      stage.send("pan", after.x - before.x, after.y - before.y);
      stage.send("zoom", Math.log2(after.spread / before.spread), after.x, after.y);
    } else if (isDown || stage.fillsPage) {
      if (isDown) down.set(event.pointerId, event);
      if (
        waiting &&
        Math.hypot(event.clientX - waiting.event.clientX, event.clientY - waiting.event.clientY) < FINGER_SLACK
      )
        return;
      stopWaiting(true);
      // A fast pointer passes through more places than there are events. Insecure pages are not told them.
      const between = event.getCoalescedEvents?.() ?? [];
      stage.send("drag", Float64Array.from(surface.locate([...between, event])));
    }
  });

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    stopWaiting(event.type === "pointerup");
    stage.send("release", event.pointerType === "touch");
    pinched &&= down.size > 0;
  }
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) canvas.addEventListener(type, lift);

  // These would select text, start the middle button's scrolling, or open a menu.
  canvas.addEventListener("mousedown", (event) => event.button < 3 && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => stage.readonly || event.preventDefault());

  function zoom(event: WheelEvent): void {
    if (!hearsWheel()) return;
    event.preventDefault();
    const pixels = event.deltaY * [1, 32, 320][event.deltaMode];
    const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING)));
    const [x, y] = surface.locate([event]);
    stage.send("zoom", doublings, x, y);
  }
  canvas.addEventListener("wheel", zoom, { passive: false });
}
