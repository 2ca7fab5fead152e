const BAR_WIDTH = 24;

/** A bar on stderr, shown only on a terminal. */
export function progressBar(total: number): { advance(): void; clear(): void } {
  let done = 0;
  function show(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
  }
  function draw(): void {
    const filled = Math.floor((BAR_WIDTH * done) / total);
    show(`${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`);
  }
  draw();
  return {
    advance() {
      done++;
      draw();
    },
    clear: () => show(""),
  };
}
