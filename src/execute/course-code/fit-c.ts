import { posix } from "node:path";
import { looseName } from "../../support/names.ts";
import { baseName, stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { programAt } from "../find-programs.ts";
import { bytesAsText, INCLUDE, includedNames, isHeader, MAIN } from "../languages/c-source.ts";
import { captures, codeOnly, rewriteCode } from "../languages/source-text.ts";
import { type Fit, type FitInput, moduleNamed } from "./fit.ts";

const FILE_LOCAL = /^(?:static|inline)\s[^;{}=()]*?\b(\w+)\s*\(/gm;

/** Changes a file's text without changing its encoding. */
function edited(file: SourceFile, edit: (text: string) => string): SourceFile {
  const text = bytesAsText(file);
  const changed = edit(text);
  if (changed === text) return file;
  return { path: file.path, content: Buffer.from(changed, "latin1"), isProvided: file.isProvided };
}

/** The student's file that an `#include` of one of the reference's files stands for. */
function standInFor(included: string, input: FitInput): SourceFile | undefined {
  const { files, spare, library, others, names } = input;
  const stem = stemOf(included);
  const isNamed = ({ path }: SourceFile) => baseName(path) === included;
  const isReference = names.some((one) => looseName(one) === looseName(stem));
  if (!isReference || [...library, ...others].some(isNamed)) return undefined;
  const source = moduleNamed(stem, input);
  if (!isHeader(included)) return source;
  const headers = [...files, ...spare].filter(({ path }) => isHeader(path));
  const used = headers.filter(({ path }) => includedNames(source).includes(baseName(path)));
  const isSourcesOwn = ({ path }: SourceFile) => stemOf(path) === stemOf(source.path);
  return used.find(isNamed) ?? used.find(isSourcesOwn) ?? headers.find(isNamed) ?? source;
}

const withStandIns = (file: SourceFile, input: FitInput): SourceFile =>
  edited(file, (text) =>
    text.replace(INCLUDE, (whole, start: string, written: string) => {
      const name = baseName(Buffer.from(written, "latin1").toString());
      // A reference called string.c must not take the place of <string.h>.
      const standIn = start.endsWith('"') ? standInFor(name, input) : undefined;
      if (!standIn) return whole;
      const path = posix.relative(`/${posix.dirname(file.path)}`, `/${standIn.path}`);
      return start + Buffer.from(path).toString("latin1");
    }),
  );

/** Lets the course's code link to the functions that it wants, even if they are `static`. */
const withoutStatic = (text: string, wanted: string[]): string =>
  [...new Set(captures(codeOnly(text), FILE_LOCAL))]
    .filter((name) => wanted.includes(looseName(name)))
    .reduce(
      (changed, name) =>
        rewriteCode(
          changed,
          new RegExp(String.raw`^(?:(?:static|inline)\s+)+(?=[^;{}=()]*\b${name}\s*\()`, "gm"),
          "",
        ),
      text,
    );

/** Links the course's sources with the student's, whose every other `main` gets another name. */
export const fitC: Fit = (input) => {
  const { language, main } = input;
  const entry = main ? withStandIns(main, input) : input.entry;
  const library = input.library.map((file) => withStandIns(file, input));
  const ownIncludes = new Set([entry, ...input.files].flatMap(includedNames));
  const own = input.files.map((file, index) => {
    if (file === entry) return file;
    const isLinked = main && !isHeader(file.path) && !ownIncludes.has(baseName(file.path));
    return edited(file, (text) =>
      rewriteCode(
        isLinked ? withoutStatic(text, input.wanted) : text,
        MAIN,
        `gabarito_main_${index}`,
      ),
    );
  });
  const pool = [...library, ...input.spare.filter(({ path }) => isHeader(path))];
  // The course's C is linked into a C++ program too, where a driver may be in either.
  const reader = { ...language, extensions: [".c", ...language.extensions] };
  const { files } = programAt(entry, reader, [...own, ...pool], own);
  const included = new Set(files.flatMap(includedNames));
  const tables = input.others.filter(({ path }) => included.has(baseName(path)));
  const spare = [...library, ...input.spare].filter((file) => !files.includes(file));
  return { entry, files: [...files, ...tables], spare };
};
