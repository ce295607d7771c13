import { defineRule, withRuleHeadings } from "#bindings";
import { instantiate } from "../package/internal/wasm.js";
import { open } from "./input.js";

/** Starts the engine, and defines the rule in each file. Returns their names and texts. */
export async function defineRuleFiles(files: string[]): Promise<{ name: string; text: string }[]> {
  await instantiate();
  const defined = [];
  for (const file of files) {
    const define = (text: string): { name: string; text: string } => ({ text, name: defineRule(text) });
    defined.push(await open(file, (bytes) => define(new TextDecoder().decode(withRuleHeadings(file, bytes)))));
  }
  return defined;
}
