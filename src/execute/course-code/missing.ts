import { looseName } from "../../support/names.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Program } from "../languages/language.ts";
import { captures, codeOnly, textOf } from "../languages/source-text.ts";
import { type Build, type BuildFailure, isBuildFailure } from "../runner.ts";
import { assembled } from "./assemble.ts";
import { missingFunction } from "./defined-names.ts";
import { type Region, regionsAround } from "./regions.ts";
import {
  CPP_STAND_IN,
  errorReport,
  JAVA_STAND_IN,
  missingReport,
  STAND_IN,
  stubsFor,
} from "./stand-ins.ts";

/** A log tells of only a few errors, so a main that meets many takes several builds. */
const MOST_REPAIRS = 12;

const UNDEFINED = /undefined reference to [`'‘](?:[\w:]+::)?(\w+)/g;
const JAVA_ERROR =
  /^\.[/\\]0[/\\].+?:(?<line>\d+): error: (?<message>.+)\n.*\n(?<indent>[ \t]*)\^(?:\n\s+symbol:\s+(?<symbol>.+))?/gm;
const CPP_ERROR = /^(?<file>.+?):(?<line>\d+):(?<column>\d+): error: (?<message>.+)/gm;
const NO_SUCH_NAME =
  /^cannot find (?:method|class) ([^\s(]+)|(?:no member named|undeclared identifier) ['‘](\w+)|^['‘](\w+)['’] (?:was not declared|is not a member)/;
/** Text that cannot be parsed is the instructor's mistake, and no stand-in should hide it. */
const BAD_SYNTAX = /\bexpected\b|^illegal|^reached end|^unclosed|^not a statement|^stray/;

const UNTYPED = new RegExp(String.raw`(?<!\(Object\) )${STAND_IN}`, "g");

/** An error at a place in the course's main, and what a run that gets there should say. */
interface Gap {
  offset: number;
  report: string;
}

const nameMissingIn = (message: string): string | undefined =>
  NO_SUCH_NAME.exec(message)?.slice(1).find(Boolean);

const undefinedIn = (log: string, wanted: string[]): string[] =>
  [...new Set(captures(log, UNDEFINED))].filter((name) => wanted.includes(looseName(name)));

const replacing = (program: Program, entry: SourceFile): Program => ({
  ...program,
  entry,
  files: program.files.map((file) => (file === program.entry ? entry : file)),
});

/** Gives nothing if some error lies outside the main, since the student's own code is then at fault. */
function compilerGaps({ language, entry }: Program, text: string, log: string): Gap[] | undefined {
  const isJava = language.id === "java";
  const errors = [...log.matchAll(isJava ? JAVA_ERROR : CPP_ERROR)]
    .map(({ groups = {} }) => groups)
    .filter(({ file }) => isJava || file?.replace(/^\.\//, "") === entry.path);
  const starts = [...log.matchAll(/^(.+?):\d+:(?:\d+:)? (?:fatal )?error: /gm)];
  const isInMain = (file = "") =>
    isJava ? /^\.[/\\]0[/\\]/.test(file) : file.endsWith(entry.path);
  if (!starts.every(([, file]) => isInMain(file))) return undefined;
  if (errors.some(({ message = "" }) => BAD_SYNTAX.test(message))) return undefined;
  const lines = text.split("\n");
  return errors.map(({ line, column, indent = "", symbol, message: said = "" }) => {
    const message = symbol ? `cannot find ${symbol}` : said;
    const name = nameMissingIn(message);
    const above = lines.slice(0, Number(line) - 1).reduce((sum, one) => sum + one.length + 1, 0);
    return {
      offset:
        above + offsetOfColumn(lines[Number(line) - 1] ?? "", column ? +column - 1 : indent.length),
      report: name ? missingReport(name) : errorReport(entry.path, Number(line), message),
    };
  });
}

/** Compilers count a tab as far as the next multiple of eight columns. */
function offsetOfColumn(line: string, column: number): number {
  let width = 0;
  let offset = 0;
  for (; offset < line.length && width < column; offset++)
    width += line[offset] === "\t" ? 8 - (width % 8) : 1;
  return offset;
}

/** The calls in the main of functions that the linker did not find. */
const linkerGaps = (code: string, names: string[]): Gap[] =>
  names.flatMap((name) =>
    Array.from(code.matchAll(new RegExp(String.raw`\b${name}(?=\s*\()`, "g")), ({ index }) => ({
      offset: index,
      report: missingReport(name),
    })),
  );

/** Puts a stand-in wherever the main, in Java or C++, asks for what the student's code lacks. */
function withStandIns(program: Program, log: string, wanted: string[]): Program | undefined {
  const { entry, language } = program;
  const isJava = language.id === "java";
  const { call, define } = isJava ? JAVA_STAND_IN : CPP_STAND_IN;
  const [before = "", after = ""] = define("\0").split("\0");
  const whole = textOf(entry);
  const text = whole.includes(STAND_IN)
    ? whole.slice(before.length, whole.length - after.length)
    : whole;
  const code = codeOnly(text);
  const gaps = [
    ...(compilerGaps(program, text, log) ?? []),
    ...linkerGaps(code, undefinedIn(log, wanted)),
  ];
  // A stand-in that does not fit its place gives way to one for the next larger piece.
  const isStandIn = (region: Region) =>
    new RegExp(String.raw`^${STAND_IN}\W+stop\("\s*"\)$`).test(code.slice(...region));
  const cuts = gaps.flatMap(({ offset, report }) => {
    const regions = regionsAround(code, offset, isJava);
    const region = regions.slice(regions.findLastIndex(isStandIn) + 1)[0];
    if (!region) return [];
    const earlier = /stop\(("gabarito: (?:[^"\\]|\\.)*")\)/.exec(text.slice(...region))?.[1];
    // Java cannot choose among overloads for a stand-in of any type, as in `println(a ? b : c)`.
    const typed = text.slice(...region).replace(UNTYPED, "(Object) $&");
    const isMended = isJava && report.endsWith("is ambiguous") && typed !== text.slice(...region);
    const lineBreaks = typed.replace(/[^\n]/g, "");
    const said: string = earlier ? JSON.parse(earlier) : report;
    return { region, replacement: isMended ? typed : call(said) + lineBreaks };
  });
  let repaired = "";
  let from = 0;
  for (const { region, replacement } of cuts.sort((a, b) => a.region[0] - b.region[0])) {
    const [start, end] = region;
    if (start < from) continue;
    repaired += text.slice(from, start) + replacement;
    from = end;
  }
  if (repaired === "") return undefined;
  const content = Buffer.from(define(repaired + text.slice(from)));
  return replacing(program, { path: entry.path, content, isProvided: true });
}

/** C finds a function only by its name, so a stub of any type can be linked in its place. */
function withStubs(program: Program, log: string, wanted: string[]): Program | undefined {
  const names = undefinedIn(log, wanted);
  if (names.length === 0) return undefined;
  const path = `gabarito_stubs_${program.files.length}.c`;
  const stubs: SourceFile = { path, content: Buffer.from(stubsFor(names)), isProvided: true };
  return { ...program, files: [...program.files, stubs] };
}

const REPAIRS: Record<string, typeof withStubs> = {
  c: withStubs,
  cpp: withStandIns,
  java: withStandIns,
};

/** Names the function, if the build failed because the course's code could not find it. */
function explained(failure: BuildFailure, { entry, files }: Program, wanted: string[]) {
  const { file, problem } = failure.finding ?? {};
  const message = problem && "message" in problem ? problem.message : "";
  const name = undefinedIn(message, wanted)[0] ?? (file === entry.path && nameMissingIn(message));
  return name
    ? { ...failure, finding: { problem: missingFunction(name, files, wanted) } }
    : failure;
}

/**
 * Builds a program with the course's files. If the course's main uses a function that the student
 * lacks, the program is built with a stand-in for it, so that only the runs that reach it fail.
 */
export async function buildAssembled(
  program: Program,
  build: (whole: Program) => Promise<Build | BuildFailure>,
): Promise<Build | BuildFailure> {
  const whole = assembled(program);
  const first = await build(whole);
  const { language, course } = program;
  const repair = language.fromSpec ? undefined : REPAIRS[language.id];
  if (!isBuildFailure(first) || !course?.main || !repair || first.limit) return first;

  let [tried, failure] = [whole, first];
  for (let round = 0; round < MOST_REPAIRS && !failure.limit; round++) {
    const repaired = repair(tried, failure.log, course.wanted);
    if (!repaired) break;
    const built = await build(repaired);
    if (!isBuildFailure(built)) return built;
    [tried, failure] = [repaired, built];
  }
  // Where only the student's own mistake is left, that is the one to show.
  const isOwn = ({ finding }: BuildFailure) =>
    whole.files.some(({ path, isProvided }) => path === finding?.file && !isProvided);
  return isOwn(failure) ? failure : explained(first, whole, course.wanted);
}
