import { posix } from "node:path";
import { memoize } from "../../support/collections.ts";
import { looseName } from "../../support/names.ts";
import { extensionOf, stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { dataFor } from "../data-files.ts";
import { extensionsOf, findPrograms, programAt } from "../find-programs.ts";
import { typesIn } from "../languages/java-source.ts";
import type { Language, Program } from "../languages/language.ts";
import { captures, textOf } from "../languages/source-text.ts";
import { isCourseFile, replacementOf } from "./copies.ts";
import { type CourseCode, providedMain, providedSources } from "./course-code.ts";
import { definedNames } from "./defined-names.ts";

/** A name that is called, or that looks like a type's. */
const USED_NAME = /[\p{L}_$][\p{L}\w$]*(?=\s*\()|(?<![\p{L}\w$])\p{Lu}[\p{L}\w$]*/gu;

/** The names that the course's code uses and does not define, as `looseName` gives them. */
export function wantedBy(course: CourseCode, language: Language): string[] {
  const sources = providedSources(course.provided, language);
  // A provided header declares what the student must define. Other libraries cannot call them.
  const users = language.companions.length > 0 ? sources : [providedMain(course, language) ?? []];
  const defined = new Set(sources.flatMap(definedNames));
  const used = [...users.flat().map(textOf), ...course.harnessTexts].flatMap((text) =>
    captures(text, USED_NAME),
  );
  return [...new Set(used.filter((name) => !defined.has(name)).map(looseName))];
}

/** The names of which a program can have only one. */
const globalNames = (file: SourceFile): string[] =>
  extensionOf(file.path) === ".java" ? typesIn(file) : definedNames(file);

/** Adds the student's other files that the course's code needs. A rival draft is left out. */
function withWantedFiles(program: Program, wanted: string[]): Program {
  const { entry, language, files, spare } = program;
  const taken = new Set(files.flatMap(globalNames));
  const needed = spare.filter((file) => {
    const names = globalNames(file);
    const isNeeded =
      names.some((name) => wanted.includes(looseName(name))) &&
      !names.some((name) => taken.has(name) && !(language.id === "cpp" && isTypeName(name)));
    if (isNeeded) for (const name of names) taken.add(name);
    return isNeeded;
  });
  if (needed.length === 0) return program;
  return { ...program, ...programAt(entry, language, [...files, ...spare], [...files, ...needed]) };
}

/** In C++, a class and its constructor have one name, and are often in two files. */
const isTypeName = (name: string): boolean => /^\p{Lu}/u.test(name);

/** Gives a program the course's files, at their own paths from the folder of its entry. */
export function withCourse(
  program: Program,
  course: CourseCode,
  copies: SourceFile[] = [],
): Program {
  const { entry, language } = program;
  const place = (file: SourceFile, path: string): SourceFile => ({
    ...file,
    path,
    isProvided: true,
  });
  const beside = (file: SourceFile) =>
    place(file, posix.join(posix.dirname(entry.path), file.path));
  const files = course.provided.map(beside);
  const paths = new Set(files.map(({ path }) => path));
  const main = providedMain(course, language);
  const wanted = wantedBy(course, language);
  return {
    ...withWantedFiles(program, wanted),
    course: {
      files,
      // The student's code may look for a file where their own copy of it was.
      replaced: copies.flatMap((copy) => {
        const replacement = !paths.has(copy.path) && replacementOf(copy, course.provided);
        return replacement ? place(replacement, copy.path) : [];
      }),
      names: course.names,
      wanted,
      main: main && beside(main),
    },
  };
}

/** The files that may hold the functions that the course's code calls, the likeliest first. */
function modulesAmong(files: SourceFile[], language: Language, course: CourseCode): SourceFile[] {
  const wanted = new Set(wantedBy(course, language));
  const names = course.names.map(looseName);
  const useOf = memoize(
    (file: SourceFile) => definedNames(file).filter((name) => wanted.has(looseName(name))).length,
  );
  const isNamed = ({ path }: SourceFile) => Number(names.includes(looseName(stemOf(path))));
  const among = (extensions: string[]) =>
    files.filter(({ path }) => extensions.includes(extensionOf(path)));
  const sources = among(language.extensions);
  // A class or a template may be all in a header.
  const headers = among(language.companions).filter(
    (file) => useOf(file) > 0 && (sources.length > 0 || fitsAlone(file, language, course)),
  );
  const useful = sources.filter((file) => useOf(file) > 0);
  return [useful, headers, sources]
    .reduce((found, next) => (found.length > 0 ? found : next))
    .sort((a, b) => useOf(b) - useOf(a) || isNamed(b) - isNamed(a));
}

/** A header with no source beside it is taken for C unless only C++ could read or run it. */
function fitsAlone(
  header: SourceFile,
  language: Language,
  { provided, drivers }: CourseCode,
): boolean {
  const isCpp =
    /\b(class|template|namespace)\b/.test(textOf(header)) ||
    [...provided, ...drivers].some(({ path }) => /\.(cpp|cc|cxx)$/i.test(path));
  return isCpp === (language.id === "cpp");
}

/** Whether a program in this language is only ever started from the course's code. */
export const needsNoMain = (course: CourseCode, language: Language): boolean =>
  course.isAllHarnessed || providedMain(course, language) !== undefined;

/**
 * Finds up to `most` programs among the files, the likeliest first, and gives each what the course
 * adds. Copies of the course's own files are never part of one.
 */
export function findSubmitted(
  all: SourceFile[],
  languages: Language[],
  most: number,
  course: CourseCode | undefined,
): Program[] {
  if (!course) return findPrograms(all, languages, most);
  const copies = new Set(all.filter((file) => isCourseFile(file, course)));
  const files = all.filter((file) => !copies.has(file));
  const known = extensionsOf(languages);
  const data = files.filter(({ path }) => !known.includes(extensionOf(path)));
  const driven = languages.filter((language) => needsNoMain(course, language));
  const modules = driven.flatMap((language) =>
    modulesAmong(files, language, course)
      .slice(0, most)
      .map((entry) => programAt(entry, language, files))
      .map((program) => ({ ...program, data: dataFor(program, data) })),
  );
  const others = languages.filter((language) => !driven.includes(language));
  const seen = new Set<string>();
  return [...modules, ...findPrograms(files, others, most)]
    .map((program) => withCourse(program, course, [...copies]))
    .filter(({ language, entry, files: linked }) => {
      // Files that all serve the course's main are one program, whichever of them was found first.
      const paths = driven.includes(language) ? linked.map(({ path }) => path) : [entry.path];
      const key = JSON.stringify([language.id, paths.sort()]);
      return !seen.has(key) && seen.add(key);
    })
    .slice(0, most);
}
