import type { SourceFile } from "../../support/source-file.ts";
import { currentSystem } from "../../support/system.ts";
import { withFoldedSizes } from "./c-constants.ts";
import {
  codeOf,
  DISCARDS_LINE,
  definedFunctions,
  includedNames,
  withFixedIncludes,
} from "./c-source.ts";
import { rewriteCode } from "./source-text.ts";

const MSVC_FUNCTIONS = [
  "gets",
  "gets_s",
  "strupr",
  "strlwr",
  "strrev",
  "itoa",
  "stricmp",
  "strcmpi",
  "strnicmp",
  "scanf_s",
  "printf_s",
];

const DISTRIBUTION = /\b(uniform_(?:int|real)_distribution)\b/g;

/** A pattern in students' source that would not work here, and the code that replaces it. */
interface Habit {
  /** The name shown in the portability note. Only habits specific to Windows have one. */
  feature?: string;
  pattern: RegExp;
  replacement: string;
}

/** Matches a key read and discarded just before `end`, which keeps a Windows console open. */
const keyBefore = (end: string): RegExp =>
  new RegExp(
    String.raw`(?<=[;{}]\s{0,200})(?:getchar|(?:std::)?cin\.get)\s*\(\s*\)(?=\s*;(?:\s*getchar\s*\(\s*\)\s*;)?\s*${end})`,
    "g",
  );

const KEY_BEFORE_LAST_BRACE: Habit = {
  pattern: keyBefore(String.raw`(?:return\s*\(?\w*\)?\s*;)?\s*\}\s*$`),
  replacement: "gabarito_pause()",
};

/** The shim's rand has glibc's range, which is larger than the headers of Windows say. */
const GLIBC_RAND_MAX: Habit = {
  pattern: /(?<!#[ \t]*(?:define|undef|ifn?def)[ \t]+|defined[ \t(]+)\bRAND_MAX\b/g,
  replacement: "2147483647",
};

function endsWithMain(code: string): boolean {
  let depth = 0;
  let lastBody = 0;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (depth === 0) lastBody = index;
    depth += brace === "{" ? 1 : -1;
  }
  return /\bmain\s*\([^()]*\)\s*$/.test(code.slice(Math.max(lastBody - 500, 0), lastBody));
}

function habitsFor(defined: Set<string>, asOnLinux: boolean): Habit[] {
  const call = (name: string) => new RegExp(`(?:\\bstd::|(?<![\\w.>:]))_?${name}\\s*\\(`, "g");
  const unlessDefined = (name: string, habit: Habit) => (defined.has(name) ? [] : [habit]);
  const renamed = (name: string, feature?: string) =>
    unlessDefined(name, { feature, pattern: call(name), replacement: `gabarito_${name}(` });
  const discard = "gabarito_discard_line()";
  return [
    { feature: "void main", pattern: /\bvoid\s+main\s*\(/g, replacement: "int main(" },
    { feature: "fflush(stdin)", pattern: DISCARDS_LINE, replacement: asOnLinux ? "0" : discard },
    { pattern: /\bsetbuf\s*\(\s*stdin\s*,\s*(?:NULL|0)\s*\)/g, replacement: discard },
    // Unsynchronised streams have buffers of their own, which would hide each turn's output.
    { pattern: /\bsync_with_stdio\s*\(\s*(?:false|0)\s*\)/g, replacement: "sync_with_stdio(true)" },
    ...unlessDefined("getch", {
      feature: "getch",
      pattern: /(?<=(?:[;{}):]|\belse)\s{0,200})_?getche?\s*\(\s*\)(?=\s*;)/g,
      replacement: "gabarito_pause()",
    }),
    { pattern: keyBefore(String.raw`exit\s*\(`), replacement: "gabarito_pause()" },
    // glibc declares j0, j1, y0 and y1 and Windows does not, so students use them as variables.
    { pattern: /\b([jy][01])\b/g, replacement: "$1_" },
    ...(defined.has("getline")
      ? [{ pattern: /(?<![\w.>:])getline\s*\((?!\s*(?:std::)?cin\b)/g, replacement: "getline_(" }]
      : []),
    ...(currentSystem() === "windows" ? [GLIBC_RAND_MAX] : []),
    ...renamed("system", "system"),
    ...renamed("setlocale", "setlocale"),
    ...MSVC_FUNCTIONS.flatMap((name) => renamed(name, name)),
  ];
}

/** Whether the program uses the distributions of C++ that a scenario's draws can steer. */
const usesDistributions = (files: SourceFile[]): boolean =>
  files.some((file) => codeOf(file).search(DISTRIBUTION) >= 0) &&
  files.flatMap(includedNames).some((name) => name === "random" || name === "stdc++.h");

/** Windows has no `random` to clash with a student's own. C++ may overload it and call both. */
const OWN_RANDOM: Habit = { pattern: /\brandom\b(?!\.h)/g, replacement: "random_" };

const WIDE_PRINTF: Habit = {
  pattern: /(?:\bstd::|\b)wprintf\s*\(/g,
  replacement: "gabarito_wprintf(",
};

/** Whether the program prints both ordinary text, and wide text in ways that we can redirect. */
function mixesOutput(files: SourceFile[]): boolean {
  const uses = (words: RegExp) => files.some((file) => words.test(codeOf(file)));
  return (
    currentSystem() !== "windows" &&
    uses(/\b(?:wcout|wprintf)\b/) &&
    uses(/\b(?:cout|printf|puts|putchar)\b/) &&
    !uses(/\b(?:v?fwprintf|vwprintf|f?putw(?:s|c|char))\b/)
  );
}

/** Rewrites Windows habits as calls to the shim in runtime/c. Line numbers do not change. */
export function adaptSources(files: SourceFile[], asOnLinux: boolean) {
  const defined = new Set(files.flatMap(definedFunctions));
  const habits = habitsFor(defined, asOnLinux);
  const needsRandom = usesDistributions(files);
  if (needsRandom) habits.push({ pattern: DISTRIBUTION, replacement: "gabarito_steered::$1" });
  const isC = files.every(({ path }) => !/\.(?:cpp|cc|cxx)$/i.test(path));
  if (isC && defined.has("random")) habits.push(OWN_RANDOM);
  const needsWide = mixesOutput(files);
  if (needsWide) habits.push(WIDE_PRINTF);
  const features = new Set<string>(
    files.flatMap(includedNames).filter((name) => name === "conio.h" || name === "windows.h"),
  );
  const adapted = files.map((file) => {
    let text = withFixedIncludes(file, files);
    const own = endsWithMain(codeOf(file)) ? [...habits, KEY_BEFORE_LAST_BRACE] : habits;
    for (const { feature, pattern, replacement } of own) {
      const rewritten = rewriteCode(text, pattern, replacement);
      if (feature && rewritten !== text) features.add(feature);
      text = rewritten;
    }
    const folded = /\.c$/i.test(file.path) ? withFoldedSizes(text) : text;
    if (folded !== text) features.add("const N; table[N]");
    return { path: file.path, content: Buffer.from(folded, "latin1") };
  });
  const needsMsvc = MSVC_FUNCTIONS.some((name) => features.has(name));
  const headers = [
    "gabarito.h",
    ...(needsMsvc ? ["gabarito-msvc.h"] : []),
    ...(needsRandom ? ["gabarito-random.h"] : []),
    ...(needsWide ? ["gabarito-wide.h"] : []),
  ];
  return { files: adapted, features: [...features], headers };
}
