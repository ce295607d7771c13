// Puts into words why a cell will live or die.
import type { Explanation } from "../editor/types.js";
import { t, translated } from "./messages.js";

export function describeExplanation(explanation: Explanation): string {
  switch (explanation.kind) {
    case "counted": {
      const { isAlive, count, counting, fate } = explanation;
      return t("why-counted", { state: isAlive ? "alive" : "dead", count, counting, fate });
    }
    case "dying":
      return t("why-dying", explanation);
    case "transition": {
      const [state, dependsOnNeighbours] = [translated(explanation.state), explanation.dependsOnNeighbours];
      const [beside, next] = [explanation.beside, explanation.next].map((name) => name && translated(name));
      const fate = next === null ? t("why-stays") : t("why-becomes", { next });
      if (beside !== null) return t("why-beside", { state, beside, fate });
      return dependsOnNeighbours ? t("why-with-neighbours", { state, fate }) : t("why-state", { state, fate });
    }
  }
}
