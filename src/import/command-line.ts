import { posix } from "node:path";
import { required } from "../support/required.ts";
import { type ImportNote, note, quoted } from "./notes.ts";

/** One run of the student's program, after commands that only build it. */
export interface Invocation {
  /** Absent when the command only builds. */
  program?: string;
  args: string[];
  caveats: ImportNote[];
}

const WORD = String.raw`(?:'[^']*'|"[^"$\`\\]*"|[^\s'"$\`\\|&;<>(){}*?[\]~#])+`;
const WORD_OR_AND = new RegExp(`[ \\t]*(${WORD}|&&)[ \\t]*`, "gy");
const BUILD = /^\s*(?:gcc|g\+\+|cc|clang(?:\+\+)?|javac|tsc|make|cd)(?:\s[^|&;`$<>\n]*)?$/;
const NOT_THE_PROGRAM =
  /\.(sh|bash|bat)$|(^|[/_.-])(run_?)?test(s|e|es|er)?([_.-][^/]*)?$|gradlew$|mvnw$/i;
const JAVA_TEST = /Tests?(\.java)?$|junit/;

const unquoted = (word: string): string => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2");

/**
 * Splits a command into words. Returns undefined if a shell would do more than split and unquote.
 */
function wordsOf(command: string): string[] | undefined {
  const found = [...command.matchAll(WORD_OR_AND)];
  const words = found.map(([, word]) => required(word, "a word in each match"));
  const isWhole = found.map(([text]) => text).join("") === command;
  return isWhole && !words.includes("&&") ? words.map(unquoted) : undefined;
}

/** Drops the interpreter and its options, so that the program comes first. */
function fromProgram(words: string[]): string[] {
  const [first = "", ...rest] = words;
  if (/^(python[\d.]*|py|node|tsx)$/.test(first)) {
    const script = rest[0] === "-u" ? rest.slice(1) : rest;
    return /\.(py|[cm]?js|ts)$/.test(script[0] ?? "") ? script : [];
  }
  if (first !== "java") return /^\.?[\w.-]+\//.test(first) ? words : [];
  const main = /^-(cp|classpath)$/.test(rest[0] ?? "") ? rest.slice(2) : rest;
  return main[0]?.startsWith("-") || JAVA_TEST.test(main[0] ?? "") ? [] : main;
}

export const notRun = (command: string): ImportNote => note("setup", { command: quoted(command) });

/** Parses a shell command without running it. */
export function invocationOf(command: string): Invocation | ImportNote {
  const parts = command.trim().split("&&");
  const firstOther = parts.findIndex((part) => !BUILD.test(part));
  const builds = firstOther < 0 ? parts : parts.slice(0, firstOther);
  const caveats = builds.map(notRun);
  if (firstOther < 0) return { args: [], caveats };
  const [program, ...args] = fromProgram(wordsOf(parts.slice(firstOther).join("&&")) ?? []);
  return program === undefined || NOT_THE_PROGRAM.test(program)
    ? shellCommand(command)
    : { program: posix.normalize(program), args, caveats };
}

export const shellCommand = (command: string): ImportNote =>
  note("shell-command", { command: quoted(command) });
