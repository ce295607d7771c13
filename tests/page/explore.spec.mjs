import { expect, GLIDER, R_PENTOMINO, test } from "../support/app.mjs";

const [LIVE, BORN, DYING, ACCENT] = ["29,36,51", "22,163,74", "239,68,68", "43,89,224"];

test("Identify names the board or a selection", async ({ app, page }) => {
  await app.open("bo8b2o$2bo7b2o$3o!");
  await app.menu("Explore");
  await app.button("Identify").click();
  await expect(page.locator("#finding")).toContainText("Settles after 0 generations");
  await app.button("Select").click();
  await app.drag([-7, -3], [-2, 3]);
  await app.button("Identify").click();
  await expect(page.locator("#finding")).toContainText(
    /Glider.*period 4, moving southeast at c\/4 diagonal.*The selection.*xq4_153/,
  );
});

test("a census lists the R-pentomino's ash, and a row highlights its objects", async ({ app, page }) => {
  await app.open(R_PENTOMINO);
  await app.goTo("1103");
  await expect(app.generation).toHaveText("1,103");
  await app.menu("Explore");
  await app.button("Census").click();
  await expect(page.locator("#census b")).toHaveText(["Block", "Glider", "Blinker", "Beehive", "Boat", "Ship", "Loaf"]);
  await expect(page.locator("#census .count")).toHaveText(["8", "6", "4", "4", "1", "1", "1"]);
  expect((await app.colours())[ACCENT]).toBeUndefined();
  await page.locator("#census button").first().click();
  await expect.poll(async () => (await app.colours())[ACCENT]).toBeGreaterThan(0);
});

test("Why? marks births and deaths, and explains the cell under the pointer or the cursor", async ({ app, page }) => {
  await app.drag([0, 9], [2, 9]);
  await app.menu("Explore");
  await page.getByLabel("Why?").check();
  const marks = () =>
    Promise.all(
      [
        [0, 9],
        [1, 9],
        [1, 8],
      ].map(async (cell) => app.colourAt(await app.point(...cell))),
    );
  await expect.poll(marks).toEqual([DYING, LIVE, BORN]);
  await page.mouse.move(...(await app.point(0, 9)));
  await expect(page.locator("#why")).toHaveText("Alive, with 1 neighbour: dies of loneliness.");
  await app.keys("Control+Enter", "ArrowRight", ...Array(8).fill("ArrowDown"));
  await expect(page.locator("#why")).toHaveText("Dead, with 3 neighbours: is born.");
});

test("ages colour the cells, the graph is drawn, and the camera follows a glider", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.menu("Explore");
  for (const name of ["Keep a moving pattern", "Population graph"]) await page.getByLabel(name).check();
  await app.goTo("4000");
  await expect(app.generation).toHaveText("4,000");
  await expect.poll(async () => (await app.colours())[LIVE]).toBe(5 * 15 * 15);
  await expect(page.locator("#graph canvas")).toBeVisible();
  await page.getByLabel("Colour by age").check();
  await expect.poll(async () => (await app.colours())["255,176,32"]).toBe(2 * 15 * 15);
  const before = await app.colours();
  await app.keys("ArrowRight", "ArrowLeft");
  await expect.poll(() => app.colours()).toEqual(before);
});

test("the view exports as a PNG, and an oscillator as a GIF of one period", async ({ app, page }) => {
  await app.open("xp15_4r4z4r4");
  await app.menu("Share");
  const { bytes: png } = await app.film("Picture");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1280, 800]);
  const { bytes: gif } = await app.film("Video", "GIF");
  const track = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return [decoder.tracks.selectedTrack.frameCount, decoder.tracks.selectedTrack.repetitionCount];
  }, gif.toString("base64"));
  expect(track).toEqual([15, Infinity]);
});
