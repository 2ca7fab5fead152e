import type { Limits } from "../model/run.ts";
import { admit, type TestOrNote } from "./admit.ts";
import { pairsBy, readPair } from "./file-pairs.ts";
import { type ImportNote, note } from "./notes.ts";
import { readText } from "./reading.ts";
import type { SourceFormat } from "./suite.ts";
import { foldersWith, type Tree } from "./tree.ts";

const FILES = { input: /^input\/(.+)/i, output: /^output\/(.+)/i };

type BocaLimits = Pick<Limits, "cpu" | "memory" | "output">;

/** Reads a script that only echoes seconds, repetitions, megabytes and kilobytes. */
function limitsIn(script: string): BocaLimits | undefined {
  const values = script
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim())
    .filter((line) => line !== "" && line !== "exit 0")
    .map((line) => Number(/^echo\s+(["']?)([\d.]+)\1$/.exec(line)?.[2]));
  const [seconds, repetitions, memory, kilobytes = 1024] = values;
  if (!seconds || !repetitions || !memory || values.some(Number.isNaN)) return undefined;
  // The seconds are for all the repetitions together.
  return { cpu: seconds / repetitions, memory, output: kilobytes / 1024 };
}

async function readLimits(
  tree: Tree,
  paths: string[],
  notes: ImportNote[],
): Promise<Partial<Limits>> {
  const all: BocaLimits[] = [];
  for (const path of paths) {
    const limits = limitsIn((await readText(tree, path)).text);
    if (limits) all.push(limits);
    else notes.push(note("unread-limits", { path }));
  }
  if (new Set(all.map((one) => JSON.stringify(one))).size > 1)
    notes.push(note("limits-by-language"));
  const largest = (key: keyof BocaLimits) => Math.max(...all.map((one) => one[key]));
  if (all.length > 0)
    return { cpu: largest("cpu"), memory: largest("memory"), output: largest("output") };
  notes.push(note("no-time-limit"));
  return {};
}

/** BOCA's standard compare script calls `diff`. A script that does not is a custom validator. */
async function comparisonNotes(tree: Tree, paths: string[]): Promise<ImportNote[]> {
  for (const path of paths)
    if (!/^[^#\n]*\bdiff\b/m.test((await readText(tree, path)).text))
      return [note("custom-validator", { path })];
  return paths.length > 0 ? [note("compare-script")] : [];
}

/** Finds the folders that have `input/` and `output/`, even without the rest of a BOCA problem. */
export function foldersOfTests(paths: string[]): string[] {
  const withOutput = foldersWith(paths, /output\//);
  return foldersWith(paths, /input\//).filter((root) => withOutput.includes(root));
}

export const boca: SourceFormat = {
  find(paths) {
    const problems = foldersWith(paths, /(?:limits|compare)\/|description\/problem\.info$/);
    return foldersOfTests(paths).filter((root) => problems.includes(root));
  },
  async read(tree, root) {
    const under = (start: string) =>
      tree.paths.filter((path) => path.toLowerCase().startsWith((root + start).toLowerCase()));
    const candidates: TestOrNote[] = [];
    for (const pair of pairsBy(tree.paths, root, FILES))
      candidates.push(await readPair(tree, pair, { name: "exact" }));
    const { tests, notes } = admit(candidates);
    notes.push(...(await comparisonNotes(tree, under("compare/"))));
    const limits = await readLimits(tree, under("limits/"), notes);
    const [info] = under("description/problem.info");
    const description = info ? (await readText(tree, info)).text : "";
    return {
      title: /^fullname *= *"?(.*?)"? *$/m.exec(description)?.[1],
      tests: tests.map((test) => ({ ...test, limits })),
      notes: [...notes, note("all-or-nothing"), note("exit-code"), note("visible")],
    };
  },
};
