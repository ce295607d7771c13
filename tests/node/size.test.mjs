import assert from "node:assert/strict";
import { test } from "node:test";
import { embedBytes } from "../../tools/package.mjs";

// The aim is 230 KB, which no setting of the compiler or of wasm-opt reaches. This keeps it from growing unnoticed.
test("an embed downloads at most 245 KB gzipped", () => {
  assert.ok(embedBytes() <= 245_000, `${embedBytes()} bytes`);
});
