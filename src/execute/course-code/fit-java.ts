import { looseName, wordsIn } from "../../support/names.ts";
import { escapeRegExp } from "../../support/regexp.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { programAt } from "../find-programs.ts";
import {
  codeOf,
  methodNamesIn,
  outline,
  packageOf,
  qualifiedTypesIn,
  TYPE,
  typesIn,
} from "../languages/java-source.ts";
import { rewriteCode, textOf } from "../languages/source-text.ts";
import { type Fit, type FitInput, moduleNamed, withText } from "./fit.ts";

const PACKAGE = /\bpackage\s+[^\s;]+\s*;/g;

const rewritten = (file: SourceFile, pattern: RegExp, replacement: string): SourceFile =>
  withText(file, rewriteCode(textOf(file), pattern, replacement));

const renamed = (file: SourceFile, from: string, to: string): SourceFile =>
  rewritten(
    file,
    new RegExp(
      // A package may have the name of its class.
      String.raw`(?<![\p{L}\w$]|\bpackage\s[\s\w.]{0,200})${escapeRegExp(from)}(?![\p{L}\w$])`,
      "gu",
    ),
    to,
  );

/** Puts a file in a package, with imports after its declaration. Line numbers do not change. */
function inPackage(file: SourceFile, name: string | undefined, imports = ""): SourceFile {
  if (packageOf(file) === name && imports === "") return file;
  const start = `${name ? `package ${name}; ` : ""}${imports}`;
  return withText(file, start + rewriteCode(textOf(file), PACKAGE, ""));
}

/** The class that a file is about: the public one, or else the first that is not a test of it. */
function classOf(file: SourceFile, name: string, { wanted }: FitInput): string | undefined {
  const types = typesIn(file);
  const starts = [...codeOf(file).matchAll(new RegExp(TYPE, "gu"))];
  const useOf = (type: string) => {
    const index = types.indexOf(type);
    const body = codeOf(file).slice(starts[index]?.index, starts[index + 1]?.index);
    const methods = methodNamesIn(body);
    return methods.filter((one) => one !== "main" && wanted.includes(looseName(one))).length;
  };
  const isPublic = (type: string) => Number(type === outline(file).name);
  return (
    types.find((type) => looseName(type) === looseName(name)) ??
    types.toSorted((a, b) => useOf(b) - useOf(a) || isPublic(b) - isPublic(a))[0]
  );
}

/** Gives the student's classes the names by which the course's main uses them. */
function withReferenceNames(main: SourceFile, input: FitInput): SourceFile[] {
  const names = input.names.map(looseName);
  const known = new Set([main, ...input.library, ...input.files].flatMap(typesIn));
  const used = new Set(wordsIn(codeOf(main)));
  const lacking = [...used].filter(
    (word) =>
      !known.has(word) &&
      names.includes(looseName(word)) &&
      (/^\p{Lu}/u.test(word) || codeOf(main).includes(`new ${word}`)),
  );
  const taken = new Set<string>();
  return lacking.reduce((files, name) => {
    const spelled = input.files.flatMap(typesIn).find((one) => looseName(one) === looseName(name));
    const type = spelled ?? classOf(moduleNamed(name, input), name, input);
    // A class that the main already uses under its own name is not the one that is lacking.
    const isInUse = type !== undefined && used.has(type) && !typesIn(main).includes(type);
    if (!type || taken.has(type) || (isInUse && !spelled)) return files;
    taken.add(type);
    return files.map((file) => renamed(file, type, name));
  }, input.files);
}

/** Renames the main's classes that the student has too, such as a `Main` with their own tests. */
function apartFrom(own: SourceFile[], main: SourceFile): SourceFile {
  const types = new Set(own.flatMap(typesIn));
  return typesIn(main)
    .filter((type) => types.has(type))
    .reduce((file, type) => renamed(file, type, `${type}_`), main);
}

/** Lets the main reach a class that the student wrote inside another, as one-file editors teach. */
function withNestedNames(main: SourceFile, own: SourceFile[], { names }: FitInput): SourceFile {
  const types = own.flatMap(qualifiedTypesIn);
  return types.reduce((file, type) => {
    const name = type.replace(/.*\./, "");
    if (types.includes(name) || !names.map(looseName).includes(looseName(name))) return file;
    const alone = String.raw`(?<![.\p{L}\w$])${escapeRegExp(name)}(?![\p{L}\w$])`;
    return rewritten(file, new RegExp(alone, "gu"), type);
  }, main);
}

/** The package in which the course's main looks for the student's classes, if it names one. */
function packageAskedBy(main: SourceFile, own: SourceFile[], library: SourceFile[]) {
  const types = own.flatMap(typesIn);
  const given = library.map(packageOf);
  const imports = [...codeOf(main).matchAll(/\bimport\s+([\w.]+)\.([\p{L}\w$*]+)\s*;/gu)];
  const named = imports.find(([, , type = ""]) => types.includes(type));
  const whole = imports.find(
    ([, name = "", type]) => type === "*" && !/^javax?\./.test(name) && !given.includes(name),
  );
  return (named ?? whole)?.[1] ?? packageOf(main);
}

/**
 * Compiles the course's classes with the student's. Editors put a student's classes in a package of
 * their own choice, so they move to the one that the course names, or else the course's join them.
 */
export const fitJava: Fit = (input) => {
  const { language, main } = input;
  let own = main ? withReferenceNames(main, input) : input.files;
  const asked = main && packageAskedBy(main, own, input.library);
  if (asked && new Set(own.map(packageOf)).size === 1)
    own = own.map((file) => inPackage(file, asked));
  const ownEntry = own[input.files.indexOf(input.entry)] ?? input.entry;
  const home = packageOf(ownEntry);
  const imports = [...new Set(own.map(packageOf))]
    .flatMap((name) => (name && name !== home ? `import ${name}.*; ` : []))
    .join("");
  const fitted = main && withNestedNames(apartFrom(own, main), own, input);
  const entry = fitted ? inPackage(fitted, packageOf(fitted) ?? home, imports) : ownEntry;
  const library = input.library.map((file) => (packageOf(file) ? file : inPackage(file, home)));
  const { files } = programAt(entry, language, [...own, ...library], own);
  return { entry, files, spare: input.spare };
};
