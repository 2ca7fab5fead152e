import type { Declaration, Refused } from "../../model/call.ts";
import { looseName } from "../../support/names.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Language, Program, Recipe } from "../languages/language.ts";
import type { Translation } from "./batch.ts";

/** How to call functions in one language. */
export interface Caller {
  /** Whether calls are built into the program. Otherwise a call is all data. */
  isCompiled: boolean;
  /** Tools that the language does not need for anything else. */
  tools?: Language["tools"];
  /** Reads a program's sources once, and returns a function that writes any call to them. */
  translator(
    program: Program,
    sources: SourceFile[],
  ): (expression: string) => Translation | Refused;
  /** The ways to build an assembled program so that it makes a call in place of its own main. */
  recipes(program: Program, calls: Translation[]): Recipe[];
  /** The index of the call that a line of the compiler's log is about. */
  callIn?(line: string): number | undefined;
}

/** Thrown from deep inside a translation, and caught by `attempted`. */
export class TranslationError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.kind);
  }
}

export const untranslated = (): never => {
  throw new TranslationError({ kind: "untranslated" });
};

export const unfit = (declared: Declaration): never => {
  throw new TranslationError({ kind: "unfit", declared });
};

export function attempted<Result>(work: () => Result): Result | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof TranslationError) return error.refused;
    throw error;
  }
}

/** Translates a call for the first overload that can take it. */
export function firstFitting<Overload, Result>(
  overloads: Overload[],
  translate: (overload: Overload) => Result,
): Result {
  let refusal: TranslationError | undefined;
  for (const overload of overloads) {
    try {
      return translate(overload);
    } catch (error) {
      if (!(error instanceof TranslationError)) throw error;
      if (!refusal || error.refused.kind === "untranslated") refusal = error;
    }
  }
  throw refusal;
}

/** The things with that very name, or else those whose name is only spelled differently. */
export function named<Thing extends { name: string }>(name: string, things: Thing[]): Thing[] {
  const exact = things.filter((one) => one.name === name);
  return exact.length > 0 ? exact : things.filter((one) => looseName(one.name) === looseName(name));
}

/** Splits at the commas that are outside all brackets. */
export function splitAtCommas(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if ("([{<".includes(character)) depth++;
    if (")]}>".includes(character)) depth--;
    parts.push(...(character === "," && depth === 0 ? [""] : [`${parts.pop()}${character}`]));
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

export const declarationAt = (file: SourceFile, code: string, at: number, text: string) => ({
  file: file.path,
  line: code.slice(0, at).split("\n").length,
  text: text.replace(/\s+/g, " ").trim().slice(0, 200),
});

/** Replaces matches outside an expression's strings. `code` is the same text with them blanked. */
export function replacedIn(
  expression: string,
  code: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string | undefined,
): string {
  let [result, from] = ["", 0];
  for (const match of code.matchAll(pattern)) {
    const replacement = replace(match);
    if (replacement === undefined) continue;
    result += expression.slice(from, match.index) + replacement;
    from = match.index + match[0].length;
  }
  return result + expression.slice(from);
}
