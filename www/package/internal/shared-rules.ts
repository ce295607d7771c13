// The rule files that `defineRule` has been given, by name. `lifeboard` and `lifeboard/element` are separate scripts
// with separate engines, so the list is kept on the global object.

export function sharedRules(): Map<string, string> {
  return ((globalThis as Record<symbol, unknown>)[Symbol.for("lifeboard.rules")] ??= new Map()) as Map<string, string>;
}
