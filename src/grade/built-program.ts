import type { Program } from "../execute/languages/language.ts";
import type { Build, Executable } from "../execute/runner.ts";

/** An executable that remembers: what the cache already knows is neither built nor run again. */
export interface BuiltProgram extends Executable, Disposable {
  program: Program;
  /** Identifies the program, its toolchain and its build in the cache. */
  key: string;
  /** With harnesses, this is the build of the first variant that has one. */
  build: Build;
  /** Neither reads nor fills the cache. It is for input that will not come again. */
  executeUncached: Executable["execute"];
  /** Whether the runner has been able to see this program wait for input. */
  canSeeWaits(): boolean;
}
