// Puts the editor's notices into words.
import type { Notice } from "../editor/types.js";
import { list, t } from "./messages.js";

export function describeNotice(notice: Notice): string {
  switch (notice.kind) {
    case "reset": {
      const { rule, hasSameRule } = notice;
      if (!hasSameRule) return t("notice-reset-other-rule", { rule });
      return rule.split(":")[0] === "B3/S23" ? t("notice-reset") : t("notice-reset-same-rule", { rule });
    }
    case "rule-files-defined":
      return t("notice-rule-files-defined", { name: notice.names[0], names: list(notice.names) });
    case "load":
      return t(`load-${notice.warning}`);
    case "rule-changed-mid-run":
    case "before-rule-change":
      return t(`notice-${notice.kind}`, { ...notice, generation: BigInt(notice.generation) });
    default:
      return t(`notice-${notice.kind}`, notice);
  }
}
