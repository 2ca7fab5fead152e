import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SourceFile } from "../../support/source-file.ts";

/** Sets the mode explicitly, since programs may run as another user whatever our umask is. */
export function makeFolder(path: string, mode = 0o755): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
  chmodSync(path, mode);
}

export function writeFiles(root: string, files: SourceFile[]): void {
  for (const { path, content } of files) {
    makeFolder(dirname(join(root, path)));
    writeFileSync(join(root, path), content);
    chmodSync(join(root, path), 0o755);
  }
}
