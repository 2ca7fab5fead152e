import { posix } from "node:path";

/** Windows ignores the case of a name, and Notepad adds .txt. */
export const isMakefile = (path: string): boolean =>
  /^(gnu)?makefile(\.txt)?$/i.test(posix.basename(path));

/** A Makefile, or a file that one may include or run. */
export const isBuildScript = (path: string): boolean =>
  /^(gnu)?makefile\b|\.(mk|mak|make|sh)$/i.test(posix.basename(path));
