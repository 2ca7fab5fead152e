import type { ViewChoice } from "../model/spec.ts";
import type { TestOrNote } from "./admit.ts";
import { about, note } from "./notes.ts";
import { readText } from "./reading.ts";
import type { Tree } from "./tree.ts";

/** The paths of one test's files. At least one of the two is present. */
export interface FilePair {
  name: string;
  input?: string;
  output?: string;
}

export async function readPair(tree: Tree, pair: FilePair, view: ViewChoice): Promise<TestOrNote> {
  const { name } = pair;
  if (!pair.input) return about(pair.output ?? name, note("no-input-file"));
  if (!pair.output) return about(pair.input, note("no-expected-output"));
  const [input, output] = [await readText(tree, pair.input), await readText(tree, pair.output)];
  if (input.isBinary || output.isBinary) return about(name, note("binary"));
  const caveats = [...input.caveats, ...output.caveats];
  return { name, input: input.text, output: output.text, view, caveats };
}

/** Pairs the paths under a folder by the name that each pattern's first group captures. */
export function pairsBy(
  paths: string[],
  root: string,
  patterns: Record<"input" | "output", RegExp>,
): FilePair[] {
  const pairs = new Map<string, FilePair>();
  for (const path of paths.filter((one) => one.startsWith(root)))
    for (const role of ["input", "output"] as const) {
      const name = patterns[role].exec(path.slice(root.length))?.[1];
      if (name) pairs.set(name, { name, ...pairs.get(name), [role]: path });
    }
  return [...pairs.values()];
}
