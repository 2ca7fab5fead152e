import { hasSameText, isCourseFile, replacementOf } from "../execute/course-code/copies.ts";
import { type CourseCode, providedMain } from "../execute/course-code/course-code.ts";
import { extensionsOf } from "../execute/find-programs.ts";
import type { Language, Program } from "../execute/languages/language.ts";
import type { ResultNote, Untried } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { extensionOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { hasEdits } from "./source-hash.ts";

const MOST_NAMED = 8;

const isEditedCopy = (file: SourceFile, { provided }: CourseCode): boolean => {
  const original = replacementOf(file, provided);
  return original !== undefined && !hasSameText(file, original);
};

export const withoutCourseFiles = <File extends SourceFile>(
  files: File[],
  course?: CourseCode,
): File[] => (course ? files.filter((file) => !isCourseFile(file, course)) : files);

/** The files that hold something of the student's. A person may want to read an edited copy. */
export const writtenByStudent = <File extends SourceFile>(
  files: File[],
  course?: CourseCode,
): File[] =>
  course
    ? files.filter((file) => !isCourseFile(file, course) || isEditedCopy(file, course))
    : files;

/** Tells a student who lost points that the course's files took the place of their own copies. */
export function courseNotes(
  files: SourceFile[],
  found: Program[],
  course?: CourseCode,
): ResultNote[] {
  if (!course) return [];
  const copies = files.filter((file) => isCourseFile(file, course));
  const edited = copies.filter((file) => isEditedCopy(file, course));
  const pathsOf = (some: SourceFile[]) => some.slice(0, MOST_NAMED).map(({ path }) => path);
  if (edited.length > 0) return [{ kind: "replaced", files: pathsOf(edited) }];
  return found.length === 0 && copies.length > 0
    ? [{ kind: "only-provided", files: pathsOf(copies) }]
    : [];
}

/** Whether the course's main is for other languages only, or its C did not build as C++. */
function isOutOfPlace({ language, course: parts }: Program, notes: ResultNote[], hasMain: boolean) {
  const isC = (path = "") => language.id === "cpp" && extensionOf(path) === ".c";
  return (
    (hasMain && (!parts?.main || isC(parts.main.path))) ||
    notes.some((note) => note.kind === "build-failed" && isC(note.finding?.file))
  );
}

/** The work that the course's files may have kept from being graded fairly. */
export function untriedForCourse(
  course: CourseCode | undefined,
  languages: Language[],
  starter: SourceFile[],
  files: SourceFile[],
  { programs, notes }: { programs: Program[]; notes: ResultNote[] },
): Untried[] {
  if (!course) return [];
  const known = extensionsOf(languages);
  const hasMain = !course.isAllHarnessed && languages.some((one) => providedMain(course, one));
  const hasWork = programs.some((program) => hasEdits(program.files, starter));
  // With no other work, all of it may be in the student's copy of a provided file.
  const holders = files.filter(
    (file) => !hasWork && known.includes(extensionOf(file.path)) && isEditedCopy(file, course),
  );
  return [
    ...holders.map(({ path }): Untried => ({ path, why: "replaced" })),
    ...programs
      .filter((program) => isOutOfPlace(program, notes, hasMain))
      .map(({ entry }): Untried => ({ path: entry.path, why: "course-language" })),
  ];
}

/** Students work inside their pack, and hand it in with their program. */
export const isPartOfPack = ({ checkers = [] }: Spec, { path, content }: SourceFile): boolean =>
  checkers.some(({ sources: [entry] }) => entry?.content.equals(content)) ||
  (/(^|\/)(views|referee)\.ts$/.test(path) && content.includes("gabarito/kit"));
