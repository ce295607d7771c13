// What the walk types, pastes and opens.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GLIDER, GUN, R_PENTOMINO } from "../../support/app.mjs";

export const BLOCK = "2o$2o!";
export const PATTERNS = [
  GLIDER,
  R_PENTOMINO,
  GUN,
  BLOCK,
  "#N Blinker\n3o!",
  "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!",
];
export const RULES = ["B3/S23", "B36/S23", "B2/S34H", "B2/S345/C4", "LifeHistory", "B3/S23:T24,16", "nonsense"];

/** It never repeats, so going to a distant generation lasts until it is cancelled. */
export const CHAOS = "x = 5, y = 3, rule = B2/S:T48,48\n2o2bo$bobo$o2b2o!";

/** Its versions differ only in colour, so that the package can step a board under any of them. */
export const ruleFile = (red = 255) => `@RULE March
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
0,1,0,1
1,0,0,2
1,2,0,2
@COLORS
1 ${red} 0 0
2 0 0 255
`;

export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
export const fixture = (name) => file(name, readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));

export const linkTo = (site, pattern, x) =>
  `${site}#v=1&view=${x}_0_0_0_4000&speed=16&p=${gzipSync(pattern).toString("base64url")}`;
