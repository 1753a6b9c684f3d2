const LOG_INTERVAL_MS = 10_000;

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Progress on standard error: one line that changes in a terminal, and a line now and then in a log. */
export class StatusLine {
  #loggedAt = -Infinity;

  show(text: string): void {
    if (process.stderr.isTTY) {
      this.clear();
      // A line that wrapped could not be erased.
      process.stderr.write(text.slice(0, (process.stderr.columns || Infinity) - 1));
    } else if (performance.now() - this.#loggedAt >= LOG_INTERVAL_MS) {
      this.#loggedAt = performance.now();
      console.error(text);
    }
  }

  /** Writes a line that stays. */
  note(text: string): void {
    this.clear();
    console.error(text);
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
