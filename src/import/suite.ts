import type { Limits } from "../model/run.ts";
import type { ViewChoice } from "../model/spec.ts";
import type { ImportNote } from "./notes.ts";
import type { Tree } from "./tree.ts";

/** The top grade where the source has no points. */
export const DEFAULT_TOTAL = 10;

/** What a test must print, and how that differs from the source's rule. */
export interface Expectation {
  output: string;
  view: ViewChoice;
  caveats: ImportNote[];
  /** The source looks for this text inside the output. */
  isFragment?: boolean;
}

/** One run of the program, which becomes a scenario. */
export interface Test extends Expectation {
  name: string;
  input: string;
  args?: string[];
  /** As the source's command names it. */
  program?: string;
  hidden?: boolean;
  limits?: Partial<Limits>;
  /** Tests that share one must all pass to earn it. */
  goal?: Goal;
}

/** Becomes a criterion. */
export interface Goal {
  name: string;
  points?: number;
  hint?: string;
  requires?: Goal[];
}

/** A source's tests, in terms that no longer depend on its format. */
export interface ImportedSuite {
  title?: string;
  tests: Test[];
  notes: ImportNote[];
  /** With those of the tests that were left out. */
  sourcePoints?: number;
}

export interface SourceFormat {
  /** Each set of tests in the tree, as the path of its file or the prefix of its folder. */
  find(paths: string[]): string[];
  read(tree: Tree, place: string): Promise<ImportedSuite>;
}
