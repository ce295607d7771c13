// A seeded random walk over every control, key and gesture of the page, which checks the six rules of the page's state
// after each move. The seeds take turns with the mouse, a phone and the keyboard, and each three between them make every
// move. SEEDS=50 tries more walks, and a failure prints its moves.
//
//   walk/controls.mjs   the table of controls, where a new one must be added
//   walk/moves.mjs      keys, gestures, and what the browser does
//   walk/walk.mjs       how moves are chosen
//   walk/rules.mjs      what must be true after each
import { expect, PHONE, test } from "../support/app.mjs";
import { CONTROLS } from "./walk/controls.mjs";
import { addShareSheet, countUnfinishedWork } from "./walk/look.mjs";
import { DEVICES, Walk } from "./walk/walk.mjs";

/** The narrowest phone, and a window that is zoomed to 200%, each have controls that other layouts lack. */
const WINDOWS = {
  mouse: {},
  touch: { ...PHONE, viewport: { width: 320, height: 640 } },
  keyboard: { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
};

test("every control and command in the HTML is in the walk's table, once", async ({ app }) => {
  const strangers = await app.page.evaluate(
    (selectors) =>
      [...document.querySelectorAll("button, input, select, textarea, summary, [data-command]")]
        .filter((control) => selectors.filter((selector) => control.matches(selector)).length !== 1)
        .map((control) => control.outerHTML),
    CONTROLS.map(({ selector }) => selector),
  );
  expect(strangers).toEqual([]);
});

for (let seed = 1; seed <= Number(process.env.SEEDS ?? DEVICES.length); seed++) {
  const device = DEVICES[(seed - 1) % DEVICES.length];
  test.describe(() => {
    test.use(WINDOWS[device]);

    test(`the rules of the page's state hold on walk ${seed}, by ${device}`, async ({ context, page, site }) => {
      test.slow();
      for (const script of [countUnfinishedWork, addShareSheet]) await context.addInitScript(script);
      const walk = new Walk(seed, device, site);
      await walk.addTab(page);
      try {
        await walk.run();
      } catch (error) {
        console.log(walk.log.map((move, at) => `${at + 1}. ${move}`).join("\n"));
        throw error;
      }
    });
  });
}
