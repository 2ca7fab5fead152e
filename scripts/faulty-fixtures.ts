// Writes the faulty fixtures, fixtures/<assignment>/bug-*, which git ignores. Each one is a correct
// program with a few replacements, listed in fixtures/bugs/<assignment>.yaml.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { parse } from "yaml";
import * as z from "zod";

const edits = z.array(z.strictObject({ find: z.string().min(1), replace: z.string() }));
const bugList = z.strictObject({
  /** These edits are made to every bug in the list, before its own. */
  common: edits.default([]),
  /** A key is the path of the file to write. It and `from` start at fixtures/<assignment>. */
  bugs: z.record(
    z.string().regex(/^bug-[\w.-]+(\/\w[\w.-]*)?$/),
    z.strictObject({ from: z.string(), fault: z.string(), edits: edits.min(1) }),
  ),
});

/** Works on bytes, so that the source keeps its encoding and its line endings. */
function applyEdit(source: Buffer, { find, replace }: z.infer<typeof edits>[number]): Buffer {
  const start = source.indexOf(find);
  if (start < 0) throw new Error(`${JSON.stringify(find)} was not found`);
  if (source.includes(find, start + 1))
    throw new Error(`${JSON.stringify(find)} was found more than once`);
  const end = start + Buffer.byteLength(find);
  return Buffer.concat([source.subarray(0, start), Buffer.from(replace), source.subarray(end)]);
}

function withContext<Value>(place: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Error(`${place}: ${reason}`);
  }
}

/** Returns the path and the content of each file that the list describes. */
function filesFrom(list: string, folder: string): [string, Buffer][] {
  const { common, bugs } = withContext(list, () =>
    bugList.parse(parse(readFileSync(list, "utf8"))),
  );
  return Object.entries(bugs).map(([name, bug]) =>
    withContext(`${list}: ${name}`, () => {
      const heading = `${name.endsWith(".py") ? "#" : "//"} Erro: ${bug.fault}\n`;
      const correct: Buffer = readFileSync(join(folder, bug.from));
      const faulty = [...common, ...bug.edits].reduce(applyEdit, correct);
      return [join(folder, name), Buffer.concat([Buffer.from(heading), faulty])];
    }),
  );
}

const entriesIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true }).map((entry) => ({
    path: join(folder, entry.name),
    isFolder: entry.isDirectory(),
  }));

function removeStale({ path, isFolder }: { path: string; isFolder: boolean }, wanted: string[]) {
  if (isFolder && wanted.some((file) => file.startsWith(path + sep)))
    for (const entry of entriesIn(path)) removeStale(entry, wanted);
  else if (isFolder || !wanted.includes(path)) rmSync(path, { recursive: true });
}

/** Changes nothing if any list has a mistake. */
export function writeFaultyFixtures(root: string): void {
  const files = new Map(
    entriesIn(join(root, "bugs"))
      .filter(({ path }) => path.endsWith(".yaml"))
      .flatMap(({ path }) => filesFrom(path, join(root, basename(path, ".yaml")))),
  );
  const existing = entriesIn(root)
    .flatMap(({ path, isFolder }) => (isFolder ? entriesIn(path) : []))
    .filter(({ path }) => basename(path).startsWith("bug-"));
  for (const entry of existing) removeStale(entry, [...files.keys()]);
  for (const [path, content] of files) {
    // A test may be reading the file during a build, so an unchanged one is not rewritten.
    if (existsSync(path) && readFileSync(path).equals(content)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
