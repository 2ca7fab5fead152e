import type { Limits } from "../model/run.ts";
import type { ViewChoice } from "../model/spec.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { ImportNote } from "./notes.ts";
import type { Tree } from "./tree.ts";

/** What a test must print. `caveats` says how our comparison differs from the original one. */
export interface Expectation {
  output: string;
  view: ViewChoice;
  caveats: ImportNote[];
  /** The original grader only looks for this text somewhere inside the output. */
  isFragment?: boolean;
}

/** One run of the program, which becomes a scenario. */
export interface Test extends Expectation {
  name: string;
  input: string;
  args?: string[];
  /** The program's name in the original test's command. */
  program?: string;
  hidden?: boolean;
  limits?: Partial<Limits>;
  /** Tests that share a goal must all pass to earn its points. */
  goal?: Goal;
}

/** Something that earns points, which becomes a criterion of the spec. */
export interface Goal {
  name: string;
  points?: number;
  hint?: string;
  requires?: Goal[];
}

/** The imported tests, in a form that is the same for every format. */
export interface ImportedSuite {
  title?: string;
  tests: Test[];
  notes: ImportNote[];
  /** Files for the assignment's folder, such as a checker's. */
  files?: SourceFile[];
  /** The original total of points, including the tests that were left out. */
  sourcePoints?: number;
}

export interface SourceFormat {
  /** Finds each set of tests, and returns the path of its file or the prefix of its folder. */
  find(paths: string[]): string[];
  read(tree: Tree, location: string): Promise<ImportedSuite>;
}
