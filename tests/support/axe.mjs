// Checks accessibility with axe, using all of its default rules.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "./test.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails if axe finds any violation in the page as it is now. */
export async function expectAccessible(page) {
  expect(page.frames(), "axe is loaded into the main frame only").toHaveLength(1);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};undefined`);
  const violations = await page.evaluate(async () => {
    // Without `resultTypes`, most of the time goes on describing each element that passes.
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`);
  });
  expect(violations).toEqual([]);
}
