import { posix } from "node:path";
import { plainCall } from "../../model/call.ts";
import { findNested, type LiteralOf } from "../../support/literals.ts";
import { baseName } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { bytesAsText, includedNames, isHeader, MAIN } from "../languages/c-source.ts";
import { cSystem } from "../languages/c-systems.ts";
import type { Program, Recipe } from "../languages/language.ts";
import { captures, codeOnly, rewriteCode } from "../languages/source-text.ts";
import type { Translation } from "./batch.ts";
import { CallCode, reportLeft } from "./c-arguments.ts";
import { type CFunction, outlineOf } from "./c-functions.ts";
import type { Caller } from "./caller.ts";
import { attempted, firstFitting, named, replacedIn } from "./caller.ts";

const CALLED = /(?<![\p{L}\w.>:])[\p{L}_][\p{L}\w]*(?=\s*\()/gu;
const UNNAMED_ARRAY =
  /\((?<type>[\w\s*]+)(?<bounds>(?:\[\w*\])+)\s*\)\s*\{(?:[^{}]|\{[^{}]*\})*\}/g;
const START = "int main(int count, char **words) { return gabarito_make_call(count, words); }\n";

const translator: Caller["translator"] = ({ language }, sources) => {
  const outlines = sources.map(outlineOf);
  const functions = outlines.flatMap((one) => one.functions).filter(({ name }) => name !== "main");
  const others = new Set(outlines.flatMap((one) => one.others));
  const structs = new Map(outlines.flatMap((one) => [...one.structs]));

  /** A struct is reported by its fields, which only the source can name. */
  function reportValue(expression: string, returns = ""): string {
    const fields = structs.get(returns)?.map((field, index) => {
      const key = `gabarito_put("${index > 0 ? ", " : ""}\\"${field}\\": ");`;
      return `${key} GABARITO_WRITE(gabarito_value.${field});`;
    });
    if (!fields) return `GABARITO_RETURN(${expression});`;
    return `GABARITO_AUTO gabarito_value = ${expression}; gabarito_put("returned ${returns}{"); ${fields.join(" ")} gabarito_put("}");`;
  }

  function translationOf(used: CFunction[], statements: string[]): Translation {
    const paths = [...new Set(used.map(({ declared }) => declared.file))];
    const isSource = (path: string) => !isHeader(path);
    const elsewhere = used.filter(({ declared: { file } }) => file !== paths[0] && isSource(file));
    return { code: [...elsewhere.map((one) => one.prototype), ...statements].join(" "), paths };
  }

  function plain(call: LiteralOf<"call">): Translation {
    return firstFitting(named(call.name, functions), (outer) => {
      const used = [outer];
      const code = new CallCode(language.id === "cpp", ({ name, args }, within) =>
        firstFitting(named(name, functions), (inner) => {
          used.push(inner);
          return within.call(inner, args).expression;
        }),
      );
      const { expression, given } = code.call(outer, call.args);
      const report = [reportValue(expression, outer.returns), ...given.map(reportLeft)];
      const translation = translationOf(used, [...code.statements, ...report]);
      return {
        ...translation,
        data: code.numbers.join(" "),
        ...(code.isGuess && { isGuess: true }),
      };
    });
  }

  function asWritten(expression: string, code: string): Translation {
    const used: CFunction[] = [];
    const spelled = replacedIn(expression, code, CALLED, ([name]) => {
      const [found] = named(name, functions);
      if (found) used.push(found);
      return found?.name;
    });
    // C++ will not pass an array that has no name.
    const arrays = new CallCode(true, () => "");
    const text = replacedIn(
      spelled,
      codeOnly(spelled),
      UNNAMED_ARRAY,
      ({ 0: all, index, groups }) => {
        const { type = "", bounds = "" } = groups ?? {};
        const value = spelled.slice(index + all.indexOf("{"), index + all.length);
        return language.id === "cpp" ? arrays.declare(type, bounds, value) : undefined;
      },
    );
    let outer = code.trim();
    while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, "@");
    const returns = /^\w+\s*@$/.test(outer) ? named(outer.replace(/\W/g, ""), functions) : [];
    return translationOf(used, [...arrays.statements, reportValue(text, returns[0]?.returns)]);
  }

  return (expression) => {
    const code = codeOnly(expression);
    const isDefined = (name: string) => named(name, functions).length > 0;
    const call = plainCall(expression);
    if (call && !findNested(call, (part) => part.kind === "call" && !isDefined(part.name)))
      return attempted(() => plain(call));
    const called = captures(code, CALLED);
    // A library's function must not stand in for the one that the student was to write.
    const [first] = called;
    if (first && !called.some((name) => isDefined(name) || others.has(name)) && !/::/.test(code))
      return { kind: "missing", name: first };
    return asWritten(expression, code);
  };
};

/** The file that a call is added to. There it can use static functions, and the types around them. */
function hostOf({ paths }: Translation, { entry, files }: Program): SourceFile {
  let host = files.find(({ path }) => path === paths[0]) ?? entry;
  for (const _ of files) {
    const name = baseName(host.path);
    if (host !== entry) host = files.find((file) => includedNames(file).includes(name)) ?? host;
  }
  return isHeader(host.path) ? entry : host;
}

function withCalls(file: SourceFile, program: Program, calls: Translation[]): SourceFile {
  const own = rewriteCode(bytesAsText(file), MAIN, "gabarito_own_main");
  const included = new Set([file, ...program.files].flatMap(includedNames));
  const added = calls.flatMap((call, index) => {
    if (hostOf(call, program) !== file) return [];
    const [header] = call.paths.filter(
      (path) => isHeader(path) && path !== file.path && !included.has(baseName(path)),
    );
    if (header) included.add(baseName(header));
    return [
      ...(header ? [`#include "${posix.relative(posix.dirname(file.path), header)}"`] : []),
      `#line 1 "gabarito_call_${index}"`,
      `GABARITO_CALL(${index}) { ${call.code.replaceAll("\n", " ")} }`,
    ];
  });
  const isEntry = file === program.entry;
  const start = `#include <gabarito-call.h>\n${isEntry ? START : ""}#line 1\n`;
  const end = added.length > 0 ? ["", "", "#include <gabarito-words.h>", ...added, ""] : [];
  return {
    ...file,
    content: Buffer.concat([
      Buffer.from(isEntry || added.length > 0 ? start + own : own, "latin1"),
      Buffer.from(end.join("\n")),
    ]),
  };
}

/**
 * Leaves out the student's own main, which may use a function that they never wrote. Every error is
 * wanted, since each names a call to leave out.
 */
const withFlags = (build: Recipe["build"], onlyUsed: string[]): Recipe["build"] =>
  build && ((setting) => [...build(setting), ...onlyUsed, cSystem().mostErrors(200)]);

export const cCaller: Caller = {
  isCompiled: true,
  translator,
  recipes(program, calls) {
    const files = program.files.map((file) => withCalls(file, program, calls));
    const entry = files[program.files.indexOf(program.entry)] ?? program.entry;
    const recipes = program.language.recipes({ ...program, entry, files });
    return cSystem().onlyUsed.flatMap((flags) =>
      recipes.map((recipe) => ({
        ...recipe,
        build: withFlags(recipe.build, flags),
        buildWithSanitizers: withFlags(recipe.buildWithSanitizers, flags),
      })),
    );
  },
  callIn(line) {
    const index = /gabarito_call_(\d+)/.exec(line)?.[1];
    return index === undefined ? undefined : Number(index);
  },
};
