// Builds the Custom Elements Manifest, which describes <life-board> to editors and frameworks.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const kebabCase = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function elementManifest() {
  const source = readFileSync(join(root, "www/package/element.ts"), "utf8");
  const manifest = create({ modules: [ts.createSourceFile("pkg/element.js", source, ts.ScriptTarget.Latest, true)] });
  for (const declaration of manifest.modules[0].declarations) {
    declaration.members &&= declaration.members.filter(({ name }) => !name.startsWith("#"));
    for (const attribute of declaration.attributes ?? []) attribute.name = kebabCase(attribute.name);
    for (const member of declaration.members ?? []) member.attribute &&= kebabCase(member.attribute);
    declaration.superclass &&= { name: "HTMLElement", package: "global:" };
  }
  return manifest;
}
