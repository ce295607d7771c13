// Playwright's `test`, extended so that `LAG=200` in the environment delays the engine's messages by up to 200 ms,
// as on a busy machine.
import { test as base } from "@playwright/test";
import { delayWorkerMessages } from "./browser.mjs";

export { expect } from "@playwright/test";

export const test = base.extend({
  context: async ({ context }, use) => {
    if (process.env.LAG) await context.addInitScript(delayWorkerMessages, Number(process.env.LAG));
    await use(context);
  },
});
