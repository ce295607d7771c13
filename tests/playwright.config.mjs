import { defineConfig } from "@playwright/test";
import { headlessShellOptions, launchOptions } from "./support/browser.mjs";

export default defineConfig({
  testDir: ".",
  testMatch: "{page,embed}/*.spec.mjs",
  outputDir: "../test-results",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  // One more than two cores can run, since a test spends part of its time waiting.
  workers: 3,
  use: { viewport: { width: 1280, height: 800 }, actionTimeout: 15_000, serviceWorkers: "block" },
  projects: [
    { name: "shell", grepInvert: /@full-browser/, use: { launchOptions: headlessShellOptions } },
    // This tag is for tests of what the headless shell leaves out, such as installing the page as an app.
    { name: "full", grep: /@full-browser/, use: { launchOptions } },
  ],
});
