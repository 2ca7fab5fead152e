import { posix } from "node:path";
import { say } from "../messages/index.ts";
import { groupBy } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { admit, type TestOrNote } from "./admit.ts";
import { readPair } from "./file-pairs.ts";
import { isNote } from "./notes.ts";
import { readText } from "./reading.ts";
import type { SourceFormat } from "./suite.ts";
import { naturalOrder, type Tree } from "./tree.ts";

const INPUT = "in|inp|inputs?|stdin|entradas?";
const OUTPUT = "out|outputs?|stdout|ans|answers?|sol|expected|sa[ií]das?|esperad[oa]s?";
const ROLE = `(?:${INPUT}|${OUTPUT})`;
const IS_INPUT = new RegExp(`^(?:${INPUT})$`, "i");
const AS_EXTENSION = new RegExp(`(?<=\\.)${ROLE}(?=(?:\\.txt)?$)`, "i");
const AS_FOLDER = new RegExp(`(?<=^|/)${ROLE}(?=/)`, "i");
const IN_NAME = new RegExp(
  `(?<!\\p{L})${ROLE}(?!\\p{L})(?=[^/.]*(?:\\.txt|\\.dat|\\.\\d+)?$)`,
  "iu",
);
const ANYWHERE = new RegExp(`(?<!\\p{L})${ROLE}(?!\\p{L})`, "giu");
const SECRET_FOLDER = /(^|\/)(secret|hidden|private|secret[oa]s?|ocult[oa]s?)\//i;

interface TestFile {
  path: string;
  isInput: boolean;
  /** The path without the word, such as `in` or `out`, that says which file of the pair it is. */
  name: string;
}

const tidyName = (text: string): string =>
  text
    .replace(/\.(txt|dat)$/i, "")
    .split("/")
    .map((part) => part.replace(/([ _.-])[ _.-]+/g, "$1").replace(/^[ _.-]|[ _.-]$/g, ""))
    .filter(Boolean)
    .join("/");

function testFilesIn(paths: string[]): TestFile[] {
  const folderRoles = paths.flatMap((path) => AS_FOLDER.exec(path)?.[0] ?? []);
  // An `out` folder with no input folder is more likely to hold a compiler's output.
  const hasBothFolders = new Set(folderRoles.map((word) => IS_INPUT.test(word))).size === 2;
  const patterns = [AS_EXTENSION, ...(hasBothFolders ? [AS_FOLDER] : []), IN_NAME];
  return paths.flatMap((path) => {
    const pattern = patterns.find((one) => one.test(path));
    if (!pattern) return [];
    const isInput = IS_INPUT.test(pattern.exec(path)?.[0] ?? "");
    return { path, isInput, name: tidyName(path.replace(pattern, "")) };
  });
}

/**
 * Groups files into tests by exact name, so that `A.in` and `a.in` stay two tests. The files left
 * over are then grouped more loosely.
 */
function testsAmong(files: TestFile[]): [string, TestFile[]][] {
  const isComplete = (group: TestFile[]) => new Set(group.map(({ isInput }) => isInput)).size === 2;
  const byName = [...groupBy(files, ({ name }) => name)];
  const single = byName.flatMap(([, group]) => (isComplete(group) ? [] : group));
  return [
    ...byName.filter(([, group]) => isComplete(group)),
    ...groupBy(single, ({ name }) => tidyName(name.replace(ANYWHERE, "")).toLowerCase()),
  ].sort(([a], [b]) => naturalOrder(a, b));
}

/** Picks one of several files with the same role, such as `1.out` and `1.ans`, if they agree. */
async function singlePath(tree: Tree, files: TestFile[]): Promise<string | undefined> {
  const paths = files.map(({ path }) => path);
  const texts = new Set<string>();
  if (paths.length > 1) for (const path of paths) texts.add((await readText(tree, path)).text);
  if (texts.size > 1) throw new Fault(say.importing.ambiguousFiles({ paths: paths.slice(0, 3) }));
  return paths[0];
}

function sharedFolder(names: string[]): string {
  let folder = posix.dirname(names[0] ?? "");
  while (folder !== "." && !names.every((name) => name.startsWith(`${folder}/`)))
    folder = posix.dirname(folder);
  return folder === "." ? "" : `${folder}/`;
}

export const pairs: SourceFormat = {
  find: (paths) => (testFilesIn(paths).length > 0 ? [""] : []),
  async read(tree) {
    const found = testsAmong(testFilesIn(tree.paths));
    const shared = sharedFolder(
      found.filter(([, files]) => files.length > 1).map(([name]) => name),
    );
    const candidates: TestOrNote[] = [];
    for (const [name, files] of found) {
      const byRole = groupBy(files, ({ isInput }) => isInput);
      const input = await singlePath(tree, byRole.get(true) ?? []);
      const output = await singlePath(tree, byRole.get(false) ?? []);
      const pair = { name: name.slice(shared.length), input, output };
      const test = await readPair(tree, pair, { name: "text" });
      candidates.push(isNote(test) ? test : { ...test, hidden: SECRET_FOLDER.test(input ?? "") });
    }
    return admit(candidates);
  },
};
