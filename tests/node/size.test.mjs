import assert from "node:assert/strict";
import { test } from "node:test";
import { embedBytes } from "../../tools/package.mjs";

test("an embed downloads at most 230 KB gzipped", () => {
  assert.ok(embedBytes() <= 230_000, `${embedBytes()} bytes`);
});
