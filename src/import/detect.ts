import { say } from "../messages/index.ts";
import { IMPORT_SOURCES, type ImportSource } from "../model/formats.ts";
import { Fault } from "../support/fault.ts";
import { autograding } from "./autograding.ts";
import { boca, foldersOfTests } from "./boca.ts";
import { check50 } from "./check50.ts";
import { kattis } from "./kattis.ts";
import { pairs } from "./pairs.ts";
import type { ImportedSuite, SourceFormat } from "./suite.ts";
import { openTree, type Tree } from "./tree.ts";
import { vpl } from "./vpl.ts";

const FORMATS: Record<ImportSource, SourceFormat> = {
  pairs,
  kattis,
  boca,
  vpl,
  check50,
  autograding,
};
const ONE_FILE_SOURCES: ImportSource[] = ["vpl", "check50", "autograding"];

function detect({ paths, isOneFile }: Tree, path: string): ImportSource {
  const found = (isOneFile ? ONE_FILE_SOURCES : IMPORT_SOURCES).filter(
    (source) => FORMATS[source].find(paths).length > 0,
  );
  // The other formats also contain pairs of files, so `pairs` is the last resort.
  const kinds = found.length > 1 ? found.filter((source) => source !== "pairs") : found;
  if (kinds.length > 1) throw new Fault(say.importing.severalKinds({ path, kinds }));
  if (!kinds[0]) throw new Fault(say.importing.unrecognised({ path }));
  return kinds[0];
}

/**
 * Finds the sets of tests of a known format. This is more lenient than detection: a single file may
 * have any name, and a BOCA problem needs only its tests.
 */
function testSetsIn({ paths, isOneFile }: Tree, source: ImportSource): string[] {
  if (isOneFile) return ONE_FILE_SOURCES.includes(source) ? paths : [];
  const found = FORMATS[source].find(paths);
  return source === "boca" && found.length === 0 ? foldersOfTests(paths) : found;
}

export async function readSuite(
  path: string,
  from?: ImportSource,
): Promise<ImportedSuite & { source: ImportSource }> {
  const tree = await openTree(path);
  try {
    const source = from ?? detect(tree, path);
    const [location, another] = testSetsIn(tree, source);
    if (location === undefined)
      throw new Fault(say.importing.notOfKind({ path, source: say.importing.sources[source]() }));
    if (another !== undefined)
      throw new Fault(
        say.importing.severalSets({ path, places: [location || ".", another || "."] }),
      );
    return { source, ...(await FORMATS[source].read(tree, location)) };
  } finally {
    tree.close();
  }
}
