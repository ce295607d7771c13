// This is inlined in the page. On a first visit it stands in for the board until the engine has arrived: it shows what is
// drawn, and keeps that and any key or button for early/hand-over.ts.
{
  const CELL = 16;
  const hasVisited = () => {
    try {
      return localStorage.getItem("lifeboard-visited");
    } catch {
      return false;
    }
  };

  if (!location.hash && !hasVisited()) {
    const [strokes, drawn, listening] = [[], new Set(), new AbortController()];
    const listen = (type, listener) => addEventListener(type, listener, { capture: true, signal: listening.signal });
    let [stroke, button, isRunning, onLift] = [undefined, undefined, false, () => {}];

    const showCell = (layer, x, y) => {
      const { left, top, width, height } = layer.getBoundingClientRect();
      const [column, row] = [x - left - width / 2, y - top - height / 2].map((at) => CELL * Math.floor(at / CELL));
      if (drawn.size === drawn.add(`${column} ${row}`).size) return;
      layer.appendChild(document.createElement("i")).style.translate = `${column}px ${row}px`;
    };
    const extend = ({ target, clientX, clientY }) => {
      const from = stroke.at(-1) ?? { clientX, clientY };
      const [dx, dy] = [clientX - from.clientX, clientY - from.clientY];
      const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1) / CELL);
      for (let step = 1; step <= steps; step++)
        showCell(target, from.clientX + (dx * step) / steps, from.clientY + (dy * step) / steps);
      stroke.push({ clientX, clientY });
    };
    const showWaiting = () => document.documentElement.classList.toggle("waiting", isRunning || button !== undefined);

    listen("pointerdown", (event) => {
      if (event.target.id !== "early" || event.button !== 0 || !event.isPrimary) return;
      event.target.setPointerCapture(event.pointerId);
      strokes.push((stroke = []));
      extend(event);
    });
    listen("pointermove", (event) => stroke && event.isPrimary && extend(event));
    for (const type of ["pointerup", "pointercancel"]) listen(type, () => ((stroke = undefined), onLift()));
    listen("keydown", (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && /^([^rR]|Enter)$/.test(event.key);
      if (!isPlain || event.target.closest("button, dialog")) return;
      event.stopImmediatePropagation();
      isRunning = event.repeat ? isRunning : !isRunning;
      showWaiting();
    });
    listen("click", (event) => {
      const pressed = event.target.closest("#dock button, #welcome button");
      if (!pressed) return;
      event.stopImmediatePropagation();
      if (pressed.id === "play") isRunning = !isRunning;
      else button = pressed;
      showWaiting();
    });

    document.documentElement.classList.add("early");
    window.takeEarlyInput = async () => {
      if (stroke) await new Promise((resolve) => (onLift = resolve));
      listening.abort();
      return { strokes, button, isRunning };
    };
  }
}
