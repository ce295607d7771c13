// The page as an installed app: it is kept for use offline, and the system hands it files.
import type { Page } from "./page.js";

declare const WORKS_OFFLINE: boolean;
declare const launchQueue:
  { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void } | undefined;

export function startInstalled({ editor, files }: Page): void {
  // Insecure pages and some private windows have no service workers, and work without.
  const { lang } = document.documentElement;
  if (WORKS_OFFLINE)
    navigator.serviceWorker?.register(lang === "en" ? "offline.js" : `offline.js?${lang}`).catch(() => {});
  if (typeof launchQueue === "undefined") return;
  launchQueue.setConsumer((launch) => {
    editor.report(Promise.all(launch.files.map((handle) => handle.getFile())).then((all) => files.openAll(all)));
  });
}
