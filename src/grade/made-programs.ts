import { posix } from "node:path";
import { isCourseFile, replacementOf } from "../execute/course-code/copies.ts";
import { type CourseCode, courseCodeOf } from "../execute/course-code/course-code.ts";
import { needsNoMain, withCourse } from "../execute/course-code/find.ts";
import { dataFor } from "../execute/data-files.ts";
import { extensionsOf, MOST_PROGRAMS } from "../execute/find-programs.ts";
import { includedNames } from "../execute/languages/c-source.ts";
import type { Language, Made, Program } from "../execute/languages/language.ts";
import { shortageIn } from "../execute/machine-faults.ts";
import { type MakeReport, readMakeReport } from "../execute/make/report.ts";
import { makeLanguageFor, runMake } from "../execute/make/run-make.ts";
import type { BuildFailure } from "../execute/runner.ts";
import { escapes } from "../intake/zip.ts";
import { say } from "../messages/index.ts";
import { rawOutput } from "../model/run.ts";
import type { SubmittedFile } from "../model/submission.ts";
import { Fault } from "../support/fault.ts";
import { hashOf } from "../support/hash.ts";
import { isBuildScript, isMakefile } from "../support/makefiles.ts";
import { baseName, extensionOf, foldersOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { GradingContext } from "./context.ts";

const MOST_MAKEFILES = 4;

const usesMake = ({ id, fromSpec }: Language): boolean => !fromSpec && (id === "c" || id === "cpp");
const depthOf = (path: string): number => path.split("/").length;

/** The folders of the outermost Makefiles. Those further in are theirs to call. */
function makeFolders(files: SourceFile[]): string[] {
  const paths = files.map(({ path }) => path).filter(isMakefile);
  const outermost = paths.filter((path) => paths.every((other) => depthOf(other) >= depthOf(path)));
  return [...new Set(outermost.map(posix.dirname))].slice(0, MOST_MAKEFILES);
}

/** The submission with the course's files beside the Makefile, and in place of any copies of them. */
function withProvided(files: SourceFile[], folder: string, course?: CourseCode): SourceFile[] {
  const provided = course?.provided ?? [];
  const given = (path: string, { content }: SourceFile) =>
    ({ path, content, isProvided: true }) as const;
  const all = [
    ...files.map((file) => {
      const replacement = replacementOf(file, provided);
      return replacement ? given(file.path, replacement) : file;
    }),
    ...provided.map((file) => given(posix.join(folder, file.path), file)),
  ];
  return [...new Map(all.map((file) => [file.path, file])).values()];
}

async function reportOn(
  context: GradingContext,
  files: SourceFile[],
  folder: string,
  language: Language,
): Promise<MakeReport | (BuildFailure & { hasBuilt?: undefined })> {
  const { runner, store, spec, fingerprint } = context;
  const toolchain = await runner.fingerprint(makeLanguageFor(files));
  const contents = files.flatMap(({ path, content }) => [path, content]);
  const key = hashOf("make", fingerprint, toolchain, spec.buildLimits, folder, ...contents);
  const stored = store.get<MakeReport>(key);
  if (stored) return stored;

  const { turns, ending, stderr } = await runMake(runner, files, folder, spec.buildLimits);
  const report = readMakeReport(turns.map(rawOutput).join(""));
  // A failure is never stored, since a missing library or tool may be installed before next time.
  if (report?.hasBuilt) {
    store.put(key, report);
    return report;
  }
  await context.assertToolchainWorks(language);
  // The supervisor's own limit on the disk has an ending of its own.
  const shortage = ending.kind === "exit" && shortageIn(report?.log ?? stderr);
  if (shortage) throw new Fault(() => say.machine.shortage({ log: shortage }));
  const limit = ending.kind === "exit" || ending.kind === "crash" ? undefined : ending;
  return (!limit && report) || { kind: "build-failed", log: stderr, limit };
}

/** The units, and every file that they include by name. */
function withIncluded(units: SourceFile[], all: SourceFile[]): SourceFile[] {
  const files = new Set(units);
  for (const file of files)
    for (const name of includedNames(file))
      for (const other of all) if (baseName(other.path) === name) files.add(other);
  return [...files];
}

function programOf(made: Made, all: SourceFile[], accepted: Language[], course?: CourseCode) {
  const units = all.filter(({ path }) => made.units.some((unit) => unit.path === path));
  const isCpp = made.units.some(({ isC }) => !isC);
  // Without `cpp` among the spec's languages, C files are C even if the Makefile gives them to g++.
  const language = (isCpp ? ["cpp", "c"] : ["c", "cpp"])
    .flatMap((id) => accepted.filter((one) => one.id === id && usesMake(one)))
    .find(({ id }) => id === "cpp" || units.every(({ path }) => extensionOf(path) === ".c"));
  const isCourses = (file: SourceFile) => course !== undefined && isCourseFile(file, course);
  const files = withIncluded(units, all).filter((file) => !isCourses(file));
  const entry = language?.entries(files)[0] ?? files[0];
  if (!language || !entry) return [];
  const known = extensionsOf([language, ...accepted]);
  const data = all.filter(
    (file) =>
      !(known.includes(extensionOf(file.path)) || isBuildScript(file.path) || isCourses(file)),
  );
  const program: Program = {
    language,
    entry,
    files,
    spare: [],
    data: dataFor({ files }, data),
    made,
  };
  return course ? withCourse(program, course, all.filter(isCourses)) : program;
}

async function programsMadeIn(
  context: GradingContext,
  submitted: SourceFile[],
  folder: string,
  accepted: Language[],
  likeliest: Program,
): Promise<Program[]> {
  const course = courseCodeOf(context.spec);
  const { language } = likeliest;
  const files = withProvided(submitted, folder, course);
  const report = await reportOn(context, files, folder, language);
  if (report.hasBuilt === undefined) return [{ ...likeliest, unmade: report }];
  const { log, programs, library, generated } = report;
  const paths = new Set(files.map(({ path }) => path));
  const all = [...files, ...generated.filter(({ path }) => !escapes(path) && !paths.has(path))];
  const isLibrary = programs.length === 0 && course && needsNoMain(course, language);
  const made = (report.hasBuilt ? (isLibrary ? [library] : programs) : []).flatMap((one) =>
    programOf(one, all, accepted, course),
  );
  if (made.length > 0) return made;
  const finding = language.explainBuild(log, submitted);
  const make = report.hasBuilt ? "no-program" : "failed";
  return [{ ...likeliest, unmade: { kind: "build-failed", make, log, finding } }];
}

/**
 * Under `build: make`, puts what the Makefile makes in place of the C and C++ programs that were
 * found. Make only tells which sources and flags make a program. It is then built like any other,
 * so that the clock, the turns and the memory checks work, and no binary is ever trusted.
 */
export async function madePrograms(
  context: GradingContext,
  found: Program[],
  files: SubmittedFile[],
  accepted: Language[],
): Promise<Program[]> {
  const likeliest = found.find(({ language }) => usesMake(language));
  if (context.spec.build !== "make" || !likeliest) return found;
  const isProvided = context.spec.provided?.some(
    ({ path }) => isMakefile(path) && depthOf(path) === 1,
  );
  const ownFolders = makeFolders(files);
  const usesProvided = ownFolders.length === 0 && isProvided;
  // The course's Makefile may belong in any folder on the way to the program.
  const folders = usesProvided
    ? [".", ...foldersOf(likeliest.entry.path)].slice(0, MOST_MAKEFILES)
    : ownFolders;
  const made: Program[] = [];
  for (const folder of folders) {
    made.push(...(await programsMadeIn(context, files, folder, accepted, likeliest)));
    if (usesProvided && made.some(({ unmade }) => !unmade)) break;
  }
  // In a list of exercises, one Makefile may make the other parts' programs too.
  const supporting = files.filter((file) => file.isSupporting).map(({ path }) => path);
  const built = made
    .filter((one) => !one.unmade && one.files.some(({ path }) => !supporting.includes(path)))
    .slice(0, MOST_PROGRAMS);
  const failed: Program = made.find(({ unmade }) => unmade?.finding?.file) ??
    made.find(({ unmade }) => unmade) ?? {
      ...likeliest,
      unmade: {
        kind: "build-failed",
        make: made.length > 0 ? "no-program" : "no-makefile",
        log: "",
      },
    };
  return [
    ...(built.length > 0 ? built : [failed]),
    ...found.filter(({ language }) => !usesMake(language)),
  ];
}

/** If make built a program and we cannot, the fault is ours, unless the spec adds something to it. */
export function requireRepeatable(
  { made, course, language }: Program,
  { log }: BuildFailure,
): void {
  if (made && !course && !language.flags) throw new Fault(() => say.builds.cannotRepeat({ log }));
}
