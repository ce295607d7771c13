// What a plain embed fetches when its embed engine cannot read a pattern or a rule.
export { start } from "./engine.js";

export const protocol: string = PROTOCOL;
