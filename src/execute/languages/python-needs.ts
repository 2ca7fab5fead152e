import type { SourceFile } from "../../support/source-file.ts";
import { isOrMisspells } from "./libraries.ts";
import { captures, textOf } from "./source-text.ts";

const USUAL_MODULES = ["math", "random", "time", "datetime", "string", "statistics"];

/** Errors that come from what this machine lacks, and the name that the source has for it. */
const LACKS: [error: RegExp, name: RegExp][] = [
  // Its locks need a folder that only the sandbox can give to each run.
  [/_multiprocessing\.SemLock/, /multiprocessing/g],
  [/^locale\.Error: unsupported locale/m, /setlocale\([^)]*["']([\w.-]+)["']/g],
  [/TclError: (?:no display|couldn't connect)/, /\b(?:turtle|tkinter)\b/g],
];

/** The module or the locale for want of which a run failed. */
export function missingLibrary(log: string, files: SourceFile[]): string | undefined {
  const [, named] = LACKS.find(([error]) => error.test(log)) ?? [];
  if (named) return files.flatMap((file) => captures(textOf(file), named))[0];
  // Advice to install something counts only as the source has it, and not made up from the input.
  const advised = files
    .flatMap((file) => captures(textOf(file), /\bpip3? install ([\w-]+)/g))
    .filter((one) => log.includes(`install ${one}`));
  const [name] = [...captures(log, /No module named '_?([^'.]+)'$/gm), ...advised];
  return name && !isOrMisspells(name, USUAL_MODULES) ? name : undefined;
}

/** Lines that an older Python cannot read, and the first release that can. */
const NEWER_SYNTAX: [release: string, line: RegExp][] = [
  // Between its braces, an f-string has a text in its own quotes, or one with a backslash.
  ["3.12", /\b[fF](["'])(?:(?!\1).)*\{[^{}"']*(?:\1(?:(?!\1).)*\1|["']\\\w["'])[^{}]*\}/],
  ["3.10", /^\s*match (?!.*\w \w)[^=]+:\s*$/],
];
const LONGEST_LINE = 500;
const REFUSED_PYTHON_2 = /Missing parentheses in call to 'print'|name 'raw_input' is not defined/;

/** The Python that a program needs, such as "Python 3.12", if it was written for another release. */
export function otherPythonNeeded(log: string, files: SourceFile[]): string | undefined {
  // A print with no parentheses may be only a slip, but nobody writes raw_input by accident.
  if (
    REFUSED_PYTHON_2.test(log) &&
    files.some((file) => /^[^#\n]*\braw_input\s*\(/m.test(textOf(file)))
  )
    return "Python 2";
  const [, path = "", number] = /File "(.+)", line (\d+)\n(?: {4}.*\n)*SyntaxError/.exec(log) ?? [];
  const file = files.find((one) => path === one.path || path.endsWith(`/${one.path}`));
  const line = (file && textOf(file).split("\n")[Number(number) - 1]?.slice(0, LONGEST_LINE)) ?? "";
  const release = NEWER_SYNTAX.find(([, pattern]) => pattern.test(line))?.[0];
  return release && `Python ${release}`;
}
