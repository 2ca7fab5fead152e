import { stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { captures, codeOnly, textOf } from "./source-text.ts";

export const TYPE = String.raw`\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\w$]*)`;
const MAIN = String.raw`\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?String\b)`;

export const codeOf = (file: SourceFile): string => codeOnly(textOf(file));
export const typesIn = (file: SourceFile): string[] =>
  captures(codeOf(file), new RegExp(TYPE, "gu"));
/** The names of the methods that some code defines. Keywords such as `if` are among them. */
export const methodNamesIn = (code: string): string[] =>
  captures(code, /([\p{L}_$][\p{L}\w$]*)\s*\([^;{}()]*\)\s*(?:throws [^;{}]*)?\{/gu);
export const hasMain = (file: SourceFile): boolean => new RegExp(MAIN).test(codeOf(file));
export const packageOf = (file: SourceFile): string | undefined =>
  /^\s*package\s+([^\s;]+)/m.exec(codeOf(file))?.[1];

/** Each type's name after those of the types around it, as in `Main.Account`. */
export function qualifiedTypesIn(file: SourceFile): string[] {
  const enclosing: (string | undefined)[] = [];
  const names: string[] = [];
  let declared: string | undefined;
  for (const [token, type] of codeOf(file).matchAll(new RegExp(`(?<!\\.)${TYPE}|[{}]`, "gu"))) {
    if (token === "{") enclosing.push(declared);
    else if (token === "}") enclosing.pop();
    else names.push([...enclosing.filter(Boolean), type].join("."));
    declared = type;
  }
  return names;
}

export interface Outline {
  /** The name that javac requires the file to have. */
  name: string;
  mainClass: string;
  /** Whether `main` is outside any class, as JDK 25 allows in a file with no package. */
  isCompact: boolean;
}

export function outline(file: SourceFile): Outline {
  const enclosing: (string | undefined)[] = [];
  const mainClasses: string[] = [];
  let declared: string | undefined;
  let publicType: string | undefined;
  const parts = new RegExp(
    String.raw`(public\s+(?:(?:final|abstract|sealed)\s+)*)?(?<!\.)${TYPE}|${MAIN}|[{}]`,
    "gu",
  );
  for (const [token, isPublic, type] of codeOf(file).matchAll(parts)) {
    if (token === "{") enclosing.push(declared);
    else if (token === "}") enclosing.pop();
    else if (!type) mainClasses.push(enclosing.filter(Boolean).join("$"));
    else if (isPublic && enclosing.length === 0) publicType ??= type;
    declared = type;
  }
  if (mainClasses.includes("") && !packageOf(file)) {
    // The file's name becomes the class's, so it must be an identifier that means nothing else.
    const name = `_${stemOf(file.path).replace(/\W/g, "_")}`;
    return { name, mainClass: name, isCompact: true };
  }
  const name = publicType ?? stemOf(file.path);
  const prefix = packageOf(file)?.concat(".") ?? "";
  return { name, mainClass: prefix + (mainClasses[0] ?? name), isCompact: false };
}
