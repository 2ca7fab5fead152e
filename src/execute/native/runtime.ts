import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { say } from "../../messages/index.ts";
import type { Store } from "../../support/cache.ts";
import { memoize } from "../../support/collections.ts";
import { Fault } from "../../support/fault.ts";
import { readTree } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { packageRoot } from "../../support/package-root.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { removeFolder, temporaryFolder } from "../../support/temporary.ts";
import type { FoundTool } from "./tools.ts";

/** A folder of the package's runtime/, and how to compile it if it needs compiling. */
export interface RuntimePart {
  folder: string;
  /** Gives the compiler's arguments. */
  compile?: (sources: string[], output: string) => string[];
  /** Whether programs need this source beside what the compiler makes. */
  keeps?: (path: string) => boolean;
}

/** One translation unit compiles several times faster than each file on its own. */
export const compileTogether =
  (flags: string[], product: string): NonNullable<RuntimePart["compile"]> =>
  (sources, output) => {
    const units = sources.filter((path) => path.endsWith(".c"));
    return [
      ...[...flags, "-w", "-pipe", "-o", join(output, product)],
      ...units.slice(0, -1).flatMap((path) => ["-include", path]),
      ...units.slice(-1),
    ];
  };

const folderOf = ({ folder }: RuntimePart): string => join(packageRoot, "runtime", folder);

async function compile(folder: string, argsFor: (output: string) => string[], compiler: FoundTool) {
  const output = temporaryFolder();
  // Loading execa would take a third as long as the compiler does.
  const running = promisify(execFile)(compiler.path, argsFor(output), {
    cwd: folder,
    windowsHide: true,
  });
  running.child.stdin?.end();
  const stop = () => running.child.kill();
  process.once("exit", stop);
  await running
    .catch(({ stderr, message }) => {
      const log = stderr?.trimEnd() || message;
      throw new Fault(() => say.machine.brokenCompiler({ path: compiler.path, log }));
    })
    .finally(() => process.off("exit", stop));
  const products = readTree(output);
  removeFolder(output);
  return products;
}

async function readPart(part: RuntimePart, store: Store, compiler: FoundTool) {
  const sources = readTree(folderOf(part));
  if (!part.compile) return sources;
  const contents = sources.map(({ content }) => content);
  const key = hashOf("runtime", compiler.fingerprint, part.compile([], ""), ...contents);
  let products = store.get<SourceFile[]>(key);
  if (!products) {
    const paths = sources.map(({ path }) => path);
    products = await compile(folderOf(part), part.compile.bind(null, paths), compiler);
    store.put(key, products);
  }
  return [...products, ...sources.filter(({ path }) => part.keeps?.(path))];
}

/** The parts that this process has asked for, by the compiler's fingerprint. */
const askedFor = memoize((_: RuntimePart) => new Map<string, Promise<SourceFile[]>>());

/** The files of a part that programs need. It is compiled on first use. */
export function filesOfPart(
  part: RuntimePart,
  store: Store,
  compiler: FoundTool,
): Promise<SourceFile[]> {
  const asked = askedFor(part);
  const files = asked.get(compiler.fingerprint) ?? readPart(part, store, compiler);
  asked.set(compiler.fingerprint, files);
  // A failure may have come from a full disk, so the next call tries again.
  files.catch(() => asked.delete(compiler.fingerprint));
  return files;
}
