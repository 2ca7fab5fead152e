import { distance } from "fastest-levenshtein";
import type { SourceProblem } from "../../model/finding.ts";
import { looseName } from "../../support/names.ts";
import { extensionOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { definedFunctions } from "../languages/c-source.ts";
import { methodNamesIn, typesIn } from "../languages/java-source.ts";
import { captures, codeOnly, textOf } from "../languages/source-text.ts";

const NAME = String.raw`[\p{L}_$][\p{L}\w$]*`;
const pattern = (source: string): RegExp => new RegExp(source.replaceAll("NAME", NAME), "gmu");

const IN_PYTHON = pattern(String.raw`^(?:(?:async +)?def +|class +|(?=NAME *= *lambda\b))(NAME)`);
const IN_NODE = pattern(
  String.raw`(?:\b(?:function[\s*]+|class\s+)|(?:\b(?:const|let|var)\s+|\bexports\.)(?=NAME\s*(?::[^=\n]+)?=\s*(?:async\s*)?(?:function\b|class\b|NAME\s*=>|\([^()]*\)[^=;\n]*=>)))(NAME)`,
);
const C_TYPE = pattern(String.raw`\b(?:class|struct)\s+(NAME)\s*(?:final\s*)?[{:]`);
const NOT_A_NAME = /^(?:if|for|while|switch|catch|case|return|sizeof|synchronized|try|main)$/;

function definitionsIn(file: SourceFile): string[] {
  const extension = extensionOf(file.path);
  if (extension === ".py") return captures(textOf(file), IN_PYTHON);
  const code = codeOnly(textOf(file));
  if (extension === ".java") return [...typesIn(file), ...methodNamesIn(code)];
  if (/^\.[cm]?[jt]s$/.test(extension)) return captures(code, IN_NODE);
  return [...definedFunctions(file), ...captures(code, C_TYPE)];
}

/** The functions and classes that a file defines, apart from `main`. */
export const definedNames = (file: SourceFile): string[] =>
  [...new Set(definitionsIn(file))].filter((name) => !NOT_A_NAME.test(name));

/** In these languages, `definedNames` leaves out what is inside a class. */
const methodsIn = (file: SourceFile): string[] =>
  extensionOf(file.path) === ".py"
    ? captures(textOf(file), /^[ \t]+def +(?!__)([\p{L}\w]+)/gmu)
    : methodNamesIn(codeOnly(textOf(file))).filter((name) => !NOT_A_NAME.test(name));

/**
 * Says that a function is missing, and which of those in the files is likeliest to be meant. One
 * that is `wanted` under its own name has another job.
 */
export function missingFunction(
  name: string,
  files: SourceFile[],
  wanted: string[] = [],
): SourceProblem {
  const gap = (other: string) => distance(looseName(name), looseName(other));
  const [nearest] = files
    .filter(({ isProvided }) => !isProvided)
    .flatMap((file) => [...definedNames(file), ...methodsIn(file)])
    .filter((other) => other !== name && !/^(gabarito_|function$|constructor$)/.test(other))
    .filter((other) => gap(other) === 0 || !wanted.includes(looseName(other)))
    .sort((a, b) => gap(a) - gap(b));
  return { kind: "missing-function", name, ...(nearest && { nearest }) };
}
