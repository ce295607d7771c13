// What the walk sees of a tab. These functions run in the browser.

/** Counts the page's unfinished work in `window.unfinished`, so that `look` can wait for a move to have its effect. */
export function countUnfinishedWork() {
  const unfinished = (window.unfinished = new Set());
  const watch = (owner, name, follow) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      follow.call(this, result, ...args);
      return result;
    };
  };
  const untilSettled = (promise) => {
    unfinished.add(promise);
    promise.catch(() => {}).then(() => unfinished.delete(promise));
  };
  for (const name of ["fetch", "createImageBitmap"]) watch(window, name, untilSettled);
  for (const name of ["text", "arrayBuffer"]) watch(Blob.prototype, name, untilSettled);
  for (const name of ["json", "arrayBuffer"]) watch(Response.prototype, name, untilSettled);
  watch(LockManager.prototype, "query", untilSettled);
  watch(StorageManager.prototype, "persisted", untilSettled);
  watch(IDBDatabase.prototype, "transaction", (transaction) => {
    unfinished.add(transaction);
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => unfinished.delete(transaction));
  });

  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (use, ...args) {
    unfinished.add(use);
    toBlob.call(this, (blob) => (unfinished.delete(use), use(blob)), ...args);
  };

  // A request for a lock is unfinished only until it is granted or given up.
  const { request } = LockManager.prototype;
  LockManager.prototype.request = function (...args) {
    const use = args.pop();
    if (args[1]?.signal || args[1]?.ifAvailable) unfinished.add(use);
    return request
      .call(this, ...args, (lock) => (unfinished.delete(use), use(lock)))
      .finally(() => unfinished.delete(use));
  };

  // The engine answers a request with a message of the same id. A command is finished once a frame has followed its
  // answer, or half a second has passed without one. A request for the next frame may wait for ever.
  const [requests, heard] = [new Map(), new WeakSet()];
  const hearAnswer = ({ data }) => {
    const { method, board, command } = requests.get(data?.id) ?? {};
    requests.delete(data?.id);
    unfinished.delete(data?.id);
    const frame = `a frame of board ${board}`;
    if (method === "frame" || method === "nextFrame") {
      unfinished.delete(frame);
    } else if (command === "command" || command === "release") {
      unfinished.add(frame);
      clearTimeout(timer);
      timer = setTimeout(() => unfinished.delete(frame), 500);
    }
  };
  let timer;
  watch(Worker.prototype, "postMessage", function (_, { id, path: [method] = [], argumentList = [] }) {
    if (!method) return;
    if (!heard.has(this)) this.addEventListener("message", hearAnswer);
    heard.add(this);
    requests.set(id, { method, board: argumentList[0]?.value, command: argumentList[1]?.value });
    if (method !== "nextFrame") unfinished.add(id);
  });
}

/** Gives the page a share sheet, which a desktop browser may lack. It takes whatever it is given. */
export function addShareSheet() {
  Object.assign(navigator, { share: async () => {}, canShare: () => true });
}

/** Waits until the page has done what it was asked, or offers to cancel it. Then it describes the page. */
export async function look(selectors) {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isVisible = (element) => Boolean(element?.checkVisibility({ visibilityProperty: true }));
  const isShown = (selector) => isVisible(one(selector));
  const text = (selector) => one(selector)?.textContent ?? "";
  const textIfShown = (selector) => (isShown(selector) ? text(selector) : "");
  const board = one("#board");

  const start = performance.now();
  const isSaved = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const isCatalogueComing = () => one("#patterns").open && !one("#shelves");
  const isQrCodeComing = () => isShown("#qr-code:not([width])");
  let [rle, isBusy] = ["", false];
  for (let quietFrames = 0; quietFrames < 2 && !isBusy;) {
    const [wasQuiet, waited] = [window.unfinished.size === 0, performance.now() - start];
    if (waited > 20_000) throw new Error(`The page is still at work on ${[...window.unfinished]}`);
    rle = await board.serialize();
    await new Promise(requestAnimationFrame);
    const isQuiet = wasQuiet && window.unfinished.size === 0 && isSaved() && !isCatalogueComing() && !isQrCodeComing();
    quietFrames = isQuiet && one("#progress").hidden ? quietFrames + 1 : 0;
    isBusy = waited > 1000 && isShown("#cancel") && !one("dialog[open]");
  }

  // A dialog that opens over another comes after it in the document.
  const dialog = all("dialog[open]").at(-1);
  const controls = [...(dialog ?? document).querySelectorAll("button, input, select, textarea, summary")].filter(
    isVisible,
  );
  const anyKnown = selectors.join();
  const usable = controls.filter((control) => !control.disabled);
  const timeline = one("#timeline");
  const isChanging = isBusy || rle !== (await board.serialize());
  const share = {
    link: one("#link").value,
    snippet: one("#snippet").value,
    from: isShown("#share-from") ? one("[name=share-from]:checked").value : "now",
    isChanging,
  };
  return {
    rle,
    key: history.state?.board,
    // A board that pauses by itself may have been read just before it did.
    isMoving: board.running || isChanging,
    isRunning: board.running,
    isBusy,
    dialog: dialog?.id,
    usable: selectors.filter((selector) => usable.some((control) => control.matches(selector))),
    unknown: controls.filter((control) => !control.matches(anyKnown)).map((control) => control.outerHTML.slice(0, 200)),

    figures: {
      ...Object.fromEntries(["state", "generation", "population"].map((id) => [id, text(`#${id}`)])),
      rule: one("#rule").title,
    },
    playLabel: one("#play").ariaLabel,
    timeline: { at: timeline.value, end: timeline.max, canRewind: !one("#rewind").hidden },
    speed: text("#speed-asked"),
    title: document.title,
    guide: one("#guide").hidden ? "" : `${text("#guide-title")}, ${all("#guide .done").length} done`,
    tool: one("#tools [aria-pressed=true]").dataset.tool,
    mode: one("#selection").dataset.mode,
    isPresenting: document.body.matches(".presenting"),
    isHunting: document.body.matches(".hunting"),
    isExperimenting: !one("#experiment-progress").hidden,
    isEnlarged: isShown(".enlarged"),
    isMenuOpen: one("#more").ariaExpanded === "true",
    isTyping: document.activeElement.matches("input[type=text], select"),
    canGo: { back: navigation.canGoBack, forward: navigation.canGoForward },

    greeting: textIfShown("#how-to-draw"),
    hasDied: isShown("#died"),
    notice: textIfShown("#notice p"),
    offer: textIfShown("#notice-action"),
    finding: all("#finding > *").map((line) => line.textContent),
    switches: Object.fromEntries(all("[role=switch]").map((input) => [input.name || input.id, input.checked])),
    cards: Object.fromEntries(["why", "pointed", "graph"].map((id) => [id, !one(`#${id}`).hidden])),
    isExploring: isShown("#explore"),
    theme: { chosen: one("[name=theme]:checked").value, shown: board.theme ?? "" },
    share: isShown("#linkable") ? share : undefined,
  };
}

/** Scrolls to one of a control's elements, chosen by `luck`. Gives it, or `null` if there is none that can be used. */
export async function findControl([selector, among, luck]) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const found = [...(dialog ?? document).querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && element.matches(among) && !element.disabled,
  );
  const element = found[Math.floor(luck * found.length)];
  if (!element) return null;
  window.control = element;
  // A long list lays out its rows as they come into view, which may move the element again.
  const place = () => JSON.stringify(element.getBoundingClientRect());
  for (let tries = 0, last = place(); tries < 20; tries++, last = place()) {
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    if (tries === 0 && place() === last) break;
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    if (tries > 0 && place() === last) break;
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width * (element.type === "range" ? 0.1 + 0.8 * luck : 0.5), y + height / 2];
  return {
    point,
    isCovered: !element.contains(document.elementFromPoint(...point)),
    type: element.readOnly ? "readonly" : element.type,
    isOn: element.checked ?? (element.ariaExpanded === "true" || element.matches("[open] > summary")),
    options: [...(element.options ?? [])].map(({ value }) => value).filter((value) => value !== element.value),
    key: element.closest("[data-key]:is(li)")?.dataset.key,
  };
}

/** The first of some points, given as fractions of the window, at which a finger would touch only the board. */
export function findBareBoard(fractions) {
  const isBare = (x, y) => document.elementFromPoint(x, y)?.id === "board";
  const near = [-24, 0, 24];
  return fractions
    .map(([across, down]) => [across * innerWidth, down * innerHeight])
    .find(([x, y]) => near.every((dx) => near.every((dy) => isBare(x + dx, y + dy))));
}

/** A point on one of the cards, chosen by `luck`, that is clear of their controls. */
export function findBareCard(luck) {
  const near = [-16, 0, 16];
  const points = [...document.querySelectorAll("main :is(.card:not(button), .card :is(p, h2, dd, hr))")]
    .filter((part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .flatMap((part) => {
      const [{ x, y, width, height }, card] = [
        part.getBoundingClientRect(),
        part.closest(".card").getBoundingClientRect(),
      ];
      return y > card.top - 1 && y + height < card.bottom + 1 ? [[x + width / 2, y + height / 2]] : [];
    })
    .filter(([x, y]) =>
      near.every((dx) =>
        near.every(
          (dy) =>
            document.elementFromPoint(x + dx, y + dy)?.closest("button, input, select, label, summary, a") === null,
        ),
      ),
    );
  return points[Math.floor(luck * points.length)];
}

/** A point of the bare board that is on one of `cells`, each of which is "x,y". */
export function findLiveCell(cells) {
  const board = document.querySelector("#board");
  for (let y = 4; y < innerHeight; y += 8) {
    for (let x = 4; x < innerWidth; x += 8) {
      const cell = board.cellAt(x, y);
      if (cells.includes(`${cell?.x},${cell?.y}`) && document.elementFromPoint(x, y) === board) return [x, y];
    }
  }
}
