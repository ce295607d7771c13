// The full engine, which a board fetches as whole.js when the embed engine cannot read its pattern or its rule.
export { start } from "./engine.js";

export const protocol: string = PROTOCOL;
