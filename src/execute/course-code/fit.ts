import { looseName } from "../../support/names.ts";
import { stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Language, Program } from "../languages/language.ts";
import { definedNames } from "./defined-names.ts";

/** The student's files and the course's, before they are made to fit each other. */
export interface FitInput extends Pick<Program, "entry" | "files" | "spare"> {
  language: Language;
  /** The course's sources in this language, without its main. */
  library: SourceFile[];
  /** The course's files that no compiler reads unless a source asks for them. */
  others: SourceFile[];
  /** The course's sources again, in the places where the student had copies of them. */
  replaced: SourceFile[];
  main?: SourceFile;
  names: string[];
  wanted: string[];
}

/** Makes those files into the sources of one program. */
export type Fit = (
  input: FitInput,
) => Pick<Program, "entry" | "files" | "spare"> & Partial<Program>;

/** The student's file that the course's code means by one of the reference's names. */
export function moduleNamed(
  name: string,
  { language, entry, files, spare, names, wanted }: FitInput,
): SourceFile {
  const isSource = ({ path }: SourceFile) => !language.companions.some((one) => path.endsWith(one));
  const useOf = (file: SourceFile) =>
    definedNames(file).filter((one) => wanted.includes(looseName(one))).length;
  // With only one name, a file that has it and is not part of the program is a draft.
  const named = [...files, ...(names.length > 1 ? spare : [])]
    .filter(isSource)
    .find(({ path }) => looseName(stemOf(path)) === looseName(name));
  return (
    named ??
    files.filter(isSource).reduce((best, one) => (useOf(one) > useOf(best) ? one : best), entry)
  );
}

export const withText = (file: SourceFile, text: string): SourceFile => ({
  path: file.path,
  content: Buffer.from(text),
  ...(file.isProvided && { isProvided: true }),
});
