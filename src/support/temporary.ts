import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = new Set<string>();

function removeAll(): void {
  for (const folder of folders) removeFolder(folder);
}

/** Makes a private folder. If nothing removes it sooner, it is removed when the process exits. */
export function temporaryFolder(mode = 0o700): string {
  if (folders.size === 0) process.off("exit", removeAll).on("exit", removeAll);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gabarito-")));
  chmodSync(folder, mode);
  folders.add(folder);
  return folder;
}

export function removeFolder(folder: string): void {
  folders.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // A program may have left something that we cannot delete, and that must not cost a grade.
  }
}

export function emptyFolder(folder: string): void {
  for (const name of readdirSync(folder))
    rmSync(join(folder, name), { recursive: true, force: true });
}
