// One line on standard error, if that is a terminal.

/** The least milliseconds between two updates of the line. */
const INTERVAL = 200;

let shownAt = performance.now();

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}

export function showProgress(text: string): void {
  if (!process.stderr.isTTY || performance.now() - shownAt < INTERVAL) return;
  shownAt = performance.now();
  process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

export function tell(message: string): void {
  clearProgress();
  // A message may quote a file, whose control characters a terminal would obey.
  process.stderr.write(`lifeboard: ${message.replace(/\p{Cc}/gu, (sign) => (/\s/.test(sign) ? " " : "\uFFFD"))}\n`);
}
