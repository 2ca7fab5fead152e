import { posix } from "node:path";
import { extensionOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { packageOf } from "../languages/java-source.ts";
import { textOf } from "../languages/source-text.ts";
import type { CourseCode } from "./course-code.ts";

/** Students' computers mostly ignore the case of a file's name. */
const folded = (path: string): string => path.normalize("NFC").toLowerCase();
const endsWithPath = (path: string, end: string): boolean =>
  `/${folded(path)}`.endsWith(`/${folded(end)}`);
const hasSameName = (a: SourceFile, b: SourceFile): boolean =>
  endsWithPath(a.path, posix.basename(b.path));

const withoutSpaces = (file: SourceFile): string => textOf(file).replace(/\s+/g, "");

/** Whether two files say the same, however they were saved. */
export function hasSameText(a: SourceFile, b: SourceFile): boolean {
  const isAlike =
    extensionOf(a.path) === extensionOf(b.path) &&
    Math.max(a.content.length, b.content.length) <=
      4 * Math.min(a.content.length, b.content.length);
  return isAlike && (a.content.equals(b.content) || withoutSpaces(a) === withoutSpaces(b));
}

/** Whether a file's folder is part of the name by which it is imported. */
const isInPackage = (file: SourceFile): boolean =>
  extensionOf(file.path) === ".java"
    ? packageOf(file) !== undefined
    : extensionOf(file.path) === ".py" && file.path.includes("/");

/** The provided file that takes the place of this one, if any does. */
export function replacementOf(file: SourceFile, provided: SourceFile[]): SourceFile | undefined {
  const namesakes = provided.filter((one) => hasSameName(file, one));
  const [samePath] = namesakes
    .filter(({ path }) => endsWithPath(file.path, path))
    .sort((a, b) => b.path.length - a.path.length);
  const isSameModule = (one: SourceFile) =>
    !isInPackage(one) || (packageOf(one) !== undefined && packageOf(one) === packageOf(file));
  return samePath ?? namesakes.find(isSameModule);
}

/**
 * Whether a file is a copy of one of the course's, under any name. A file that is only named like a
 * driver is the student's, since a driver often has the name of what it tests.
 */
export const isCourseFile = (file: SourceFile, { provided, drivers }: CourseCode): boolean =>
  replacementOf(file, provided) !== undefined ||
  drivers.some((one) => hasSameText(file, one)) ||
  provided.some((one) => !isInPackage(one) && isSource(one) && hasSameText(file, one));

const isSource = ({ path }: SourceFile): boolean => /\.(c|cc|cpp|cxx|java)$/i.test(path);
