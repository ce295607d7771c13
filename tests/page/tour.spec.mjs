// The tour, taken by mouse, by touch and by keyboard.
import { expect, PHONE, test } from "../support/app.mjs";
import { expectAccessible } from "../support/axe.mjs";

/** The window coordinates of a cell's centre, at any position and zoom of the view. */
function centreOf(app, [x, y]) {
  return app.board.evaluate(
    (board, [x, y]) => {
      const { left, top, width, height } = board.getBoundingClientRect();
      const middle = (from, length, isIt) => {
        const hits = Array.from({ length }, (_, at) => from + at).filter(isIt);
        return hits[hits.length >> 1];
      };
      return [
        middle(left, width, (at) => board.cellAt(at, top + 1)?.x === x),
        middle(top, height, (at) => board.cellAt(left + 1, at)?.y === y),
      ];
    },
    [x, y],
  );
}

function tourHelpers(app, hasTouch) {
  const { page } = app;
  const guide = page.locator("#guide");
  return {
    guide,
    press: (name, within) => app.button(name, within)[hasTouch ? "tap" : "click"](),
    async pressCells(...cells) {
      for (const cell of cells) {
        const place = await centreOf(app, cell);
        await (hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
      }
    },
    async expectStep(title) {
      await expect(guide.getByRole("heading")).toHaveText(title);
      await expect(guide.locator(".tasks")).toBeVisible();
      await expect(guide).not.toHaveAttribute("aria-busy", "true");
      await app.board.evaluate((board) => board.fit());
    },
    expectDone: (tasks) => expect(guide.locator(".done")).toHaveCount(tasks),
  };
}

for (const [input, options] of Object.entries({ "a mouse": {}, "a finger": PHONE })) {
  test.describe(`with ${input}`, () => {
    test.use(options);
    test("each step asks for something, and sees it done", async ({ app, page }) => {
      const { guide, press, pressCells, expectStep, expectDone } = tourHelpers(app, options.hasTouch);
      const goOn = async (conclusion, title) => {
        await expect(guide).toContainText(conclusion);
        await press("Next");
        await expectStep(title);
        await expectDone(0);
      };
      await press("New to Life? Take the tour");
      await expectStep("Four rules");
      await pressCells([0, 0], [2, 0], [5, 1]);
      await expectDone(3);
      await expect(app.button("Next")).toBeHidden();
      await pressCells([1, 1]);
      await expect(page.locator("#why")).toHaveText("Alive, with 4 neighbours: dies of overcrowding.");
      await expect(app.population).toHaveText("6");
      await expectAccessible(page);

      await goOn("That is the whole game", "Still lifes");
      await pressCells([8, 1]);
      await expectDone(1);
      await press("Play");
      await expectDone(2);
      await expect(app.population).toHaveText("15");

      await goOn("These are still lifes", "A blinker");
      await pressCells([0, 0], [1, 0], [2, 0]);
      await expectDone(1);
      await press("Step");
      await expectDone(2);
      await press("Step");
      await app.expectCells("3o!");

      await goOn("oscillator", "A glider");
      await pressCells([1, 0], [2, 1]);
      await expectDone(1);
      await press("Play");
      await expectDone(2);
      await expect(app.population).toHaveText("5");

      await goOn("That is a spaceship", "A collision");
      await press("Play");
      await expectDone(1);
      await app.expectCells("2o$2o!");
      await press("Step back");

      await goOn("They made a block", "A gun");
      await press("Play");
      await expectDone(1);
      await press("Faster");
      await press("See the showpieces");
      await expect(page.locator("#library .entry").first()).toContainText("Turing machine");
      await expect(guide).toBeHidden();
    });
  });
}

test("a wrong drawing is not taken for the right one, and can be begun again", async ({ app }) => {
  const { guide, press, pressCells, expectStep, expectDone } = tourHelpers(app);
  await press("New to Life? Take the tour");
  for (const title of ["Still lifes", "A blinker"]) await press("Skip").then(() => expectStep(title));
  await pressCells([0, 2], [0, 0], [1, 0], [2, 0]);
  await expect(app.population).toHaveText("4");
  await expect(guide).toContainText("There is a cell too many");
  await press("Step");
  await expect(guide).toContainText("It ran before it was finished");
  await expectDone(0);
  await press("Start again");
  await expect(app.population).toHaveText("0");
  await expectStep("A blinker");
  await pressCells([0, 0], [1, 0], [2, 0]);
  await expectDone(1);
});

test("the tour can be left at any time, and keeps the visitor's board, rule and tools", async ({ app, page }) => {
  const { guide, press, pressCells, expectStep } = tourHelpers(app);
  await app.open("#N Mine\n#r B36/S23\n7o!");
  await app.menu("Help");
  await press("Take the tour", page.locator("#help"));
  await expectStep("Four rules");
  await expect(app.rule).toHaveAttribute("title", "B3/S23");
  await press("Close the guide");
  await pressCells([3, 4]);
  await expect(app.population).toHaveText("7");
  await expect(page.locator("#why")).toBeHidden();

  await app.menu("Help");
  await press("Take the tour", page.locator("#help"));
  await expectStep("Four rules");
  await (await app.yours()).getByText("Mine").click();
  await app.expectCells("7o!");
  await expect(guide).toBeHidden();
  await expect(app.button("Draw")).toHaveAttribute("aria-pressed", "true");
});

test("the first step can be done by keyboard alone", async ({ app }) => {
  const { guide, expectStep, expectDone } = tourHelpers(app);
  await app.button("New to Life? Take the tour").focus();
  await app.keys("Enter");
  await expectStep("Four rules");
  await expect(guide.getByRole("heading")).toBeFocused();
  await app.keys("Control+Enter");
  // The cursor starts in the middle of the view, at 3, 1.
  for (const [keys, found] of [
    [["ArrowRight", "ArrowRight"], 1],
    [["ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft"], 2],
    [["ArrowLeft", "ArrowLeft"], 3],
    [["ArrowDown", "ArrowRight"], 4],
  ]) {
    await app.keys(...keys);
    await expectDone(found);
  }
});
