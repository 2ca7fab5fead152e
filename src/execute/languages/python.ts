import { stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { currentSystem } from "../../support/system.ts";
import { installAdvice } from "../native/install-advice.ts";
import type { Tool } from "../native/tools.ts";
import type { Language } from "./language.ts";
import { toolPath } from "./language.ts";
import { missingLibrary, otherPythonNeeded } from "./python-needs.ts";
import { asArgument, captures, locate, scriptEntries, textOf } from "./source-text.ts";

const PYTHON: Tool = {
  names: ["python3", "python", ...(currentSystem() === "windows" ? ["py"] : [])],
  install: () => installAdvice("python"),
  unwrap: {
    args: ["-Xutf8", "-c", "import sys; print(sys.executable)"],
    read: (output) => output.trim(),
  },
};

/** Python limits a recursion by its depth, and not by its size. */
const CALLS_PER_MEGABYTE = 4096;

const CHECK_SYNTAX =
  "import sys\nfor path in sys.argv[1:]: compile(open(path, 'rb').read(), path, 'exec')";
/** The bytecode is not checked against its source, whose copies get other dates. That needs 3.7. */
const STORE_BYTECODE = `import py_compile as c, sys
for path in sys.argv[2:] if sys.version_info >= (3, 7) else []:
    stored = f"{sys.argv[1]}/__pycache__/{path[:-3]}.{sys.implementation.cache_tag}.pyc"
    c.compile(path, stored, doraise=True, invalidation_mode=c.PycInvalidationMode.UNCHECKED_HASH)`;
const isSource = (path: string): boolean => path.endsWith(".py");

const FRAME = /^ {2}File "(?<file>.+)", line (?<line>\d+)/gm;

const importsOf = (file: SourceFile): string[] =>
  captures(textOf(file), /^[ \t]*((?:from|import)[ \t].*)/gm).flatMap((line) =>
    captures(line, /[\p{L}\w]+/gu),
  );

/** Converts a file to UTF-8, and changes any encoding declaration in it to match. */
function asDeclaredUtf8(file: SourceFile): SourceFile {
  const text = textOf(file).replace(/^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8");
  return { ...file, content: Buffer.from(text) };
}

function explain(kind: "compiler" | "exception"): Language["explainBuild"] {
  return (stderr, files) => {
    const frames = [...stderr.matchAll(FRAME)].reverse();
    const message = /^\S.*/m.exec(stderr.slice(frames[0]?.index))?.[0];
    return frames.length > 0 && message ? locate({ kind, message }, frames, files) : undefined;
  };
}

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  companions: [],
  tools: { python: PYTHON },
  shim: {
    folder: "python",
    tool: PYTHON,
    compile: (sources, output) => [
      "-ISB",
      "-c",
      STORE_BYTECODE,
      output,
      ...sources.filter(isSource),
    ],
    keeps: isSource,
  },
  startup: 1,
  followsSystemLineEnds: true,
  entries: (files) => scriptEntries(files, importsOf, /__name__\s*==\s*['"]__main__/),
  links: (file) => ({ needs: importsOf(file), provides: [stemOf(file.path)] }),
  recipes: ({ entry, files, spare }) => [
    {
      files: [...files, ...spare].map(asDeclaredUtf8),
      build: ({ tools }) => [
        toolPath(tools, "python"),
        "-IS",
        "-c",
        CHECK_SYNTAX,
        asArgument(entry.path),
      ],
      run: ({ tools, runtime, program }) => [
        toolPath(tools, "python"),
        "-SsuB",
        `${runtime}/python/start.py`,
        `${program}/${entry.path}`,
      ],
      env: ({ epoch, limits }) => ({
        PYTHONHASHSEED: String(epoch),
        PYTHONUTF8: "1",
        ...(limits.stack && {
          GABARITO_CALLS: String(Math.ceil(limits.stack * CALLS_PER_MEGABYTE)),
        }),
      }),
    },
  ],
  crash: /^Traceback \(most recent call last\)/m,
  outOfMemory: /^MemoryError/m,
  explainBuild: explain("compiler"),
  explainCrash: explain("exception"),
  missingLibrary,
  otherToolchain: otherPythonNeeded,
  sample: { path: "sample.py", text: 'print("ok")\n' },
};
