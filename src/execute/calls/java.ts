import { plainCall } from "../../model/call.ts";
import { findNested, type LiteralOf } from "../../support/literals.ts";
import { looseName } from "../../support/names.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { withText } from "../course-code/fit.ts";
import { codeOf, outline, packageOf, typesIn } from "../languages/java-source.ts";
import { captures, codeOnly, rewriteCode, textOf } from "../languages/source-text.ts";
import type { Translation } from "./batch.ts";
import type { Caller } from "./caller.ts";
import { attempted, firstFitting, named, replacedIn } from "./caller.ts";
import { argumentsFor, CALLS } from "./java-arguments.ts";
import { type Method, methodsIn } from "./java-methods.ts";

const MAIN_CLASS = "GabaritoCalls";
const CALLED =
  /(?<![\p{L}\w$.]|\bnew\s+)(?:(?<type>[\p{L}\w$]+)\s*\.\s*)?(?<name>[\p{L}_$][\p{L}\w$]*)(?=\s*\()/gu;
const IMPORT = /\bimport\s+(?:static\s+)?[\w.*]+\s*;/g;
const USUAL_IMPORTS = "import java.util.*; import java.io.*; import java.math.*; ";

/** Puts methods that are outside any class into one. Line numbers do not change. */
function inClass(file: SourceFile): SourceFile {
  if (!methodsIn(file).some(({ owner }) => owner === "")) return file;
  const { name, isCompact } = outline(file);
  const last = [...codeOf(file).matchAll(/\b(?:import|package)\s[^;]*;/g)].at(-1);
  const [text, at] = [textOf(file), last ? last.index + last[0].length : 0];
  const type = isCompact ? `public class ${name}` : `class _${name.replace(/\W/g, "_")}`;
  return withText(file, `${text.slice(0, at)}${USUAL_IMPORTS}${type} { ${text.slice(at)}\n}`);
}

/** An instance method is called on a new object of its class. */
const targetOf = ({ owner, name, isStatic }: Method): string =>
  `${isStatic ? owner : `${CALLS}.instance(${owner}.class)`}.${name}`;

function translationOf(used: Method[], statement: string): Translation {
  const owners = [...new Set(used.map(({ owner }) => `${CALLS}.load(${owner}.class); `))];
  return { code: owners.join("") + statement, paths: used.map(({ declared }) => declared.file) };
}

const translator: Caller["translator"] = ({ course }, sources) => {
  const methods = sources.map(inClass).flatMap(methodsIn);
  const types = sources.flatMap(typesIn);
  const referenceNames = course?.names.map(looseName) ?? [];

  function plain(call: LiteralOf<"call">): Translation {
    const used: Method[] = [];
    const written = ({ name, args }: LiteralOf<"call">, isOuter = false): string =>
      firstFitting(
        // As Java does, prefer `f(int)` to `f(double)` for a whole number.
        named(name, methods).toSorted((a, b) => widthOf(a) - widthOf(b)),
        (method) => {
          const codes = argumentsFor(method, args, written).map((code, index) =>
            isOuter && /^new |\.fill\(|toCharArray\(\)$/.test(code)
              ? `${CALLS}.keep(${index}, ${code})`
              : code,
          );
          used.unshift(method);
          return `${targetOf(method)}(${codes.join(", ")})`;
        },
      );
    const code = written(call, true);
    const [statement, value] = used[0]?.isVoid ? [`${code}; `, "null"] : ["", code];
    return translationOf(used, `${statement}${CALLS}.returned(${value});`);
  }

  /** The method that `name(` or `Type.name(` means. The reference's class stands for any class. */
  function meant({ groups }: RegExpExecArray): Method | undefined {
    const { type, name = "" } = groups ?? {};
    if (type && types.includes(type))
      return named(name, methods).find(({ owner }) => `.${owner}`.endsWith(`.${type}`));
    return !type || referenceNames.includes(looseName(type)) ? named(name, methods)[0] : undefined;
  }

  return (expression) => {
    const call = plainCall(expression);
    const lacking =
      call && findNested(call, (part) => part.kind === "call" && !named(part.name, methods)[0]);
    if (call && !lacking) return attempted(() => plain(call));
    const code = codeOnly(expression);
    const bare = [...code.matchAll(CALLED)].find((match) => !match.groups?.type && !meant(match));
    if (bare) return { kind: "missing", name: bare[0] };
    const used: Method[] = [];
    const text = replacedIn(expression, code, CALLED, (match) => {
      const method = meant(match);
      if (method) used.push(method);
      return method && targetOf(method);
    });
    // Only the compiler knows whether the expression has a value, and it picks the overload by that.
    return translationOf(used, `${CALLS}.evaluate(() -> ${text});`);
  };
};

const widthOf = ({ parameters }: Method): number =>
  parameters.filter((type) => /double|float|Object|\.\.\./i.test(type)).length;

/** Lets another class use the file's classes, and those of its methods that the calls name. */
function opened(file: SourceFile, names: string[]): SourceFile {
  const method = String.raw`[^;{}()=]*?(?<![\w$])(?:${names.join("|") || "$^"})\s*\(`;
  const type = String.raw`(?:(?:static|final|abstract)\s+)*(?:class|interface|enum|record)\b`;
  const closed = new RegExp(String.raw`\b(?:private|protected)\s+(?=${type}|${method})`, "gu");
  return withText(file, rewriteCode(textOf(file), closed, "public "));
}

/** Call n is on line n + 2, so that the compiler's errors tell which calls to leave out. */
function mainFile(files: SourceFile[], home: SourceFile, calls: Translation[]): SourceFile {
  const imports = new Set([
    ...files.flatMap((file) => (file === home ? captures(codeOf(file), IMPORT) : [])),
    ...files.flatMap((file) => packageOf(file) ?? []).map((name) => `import ${name}.*;`),
  ]);
  const cases = calls.map((_, index) => `case ${index}: call${index}(); break;`);
  const lines = [
    `${packageOf(home) ? `package ${packageOf(home)}; ` : ""}${USUAL_IMPORTS}${[...imports].join(" ").replaceAll("\n", " ")} class ${MAIN_CLASS} {`,
    ...calls.map(
      ({ code }, index) =>
        `static void call${index}() throws Throwable { ${code.replaceAll("\n", " ")} }`,
    ),
    "public static void main(java.lang.String[] words) throws Throwable {",
    `try { switch (${CALLS}.start(words)) { ${cases.join(" ")} } }`,
    `catch (java.lang.Exception thrown) { throw ${CALLS}.threw(thrown); } } }`,
  ];
  return { path: `${MAIN_CLASS}.java`, content: Buffer.from(lines.join("\n")) };
}

export const javaCaller: Caller = {
  isCompiled: true,
  translator,
  recipes(program, calls) {
    const names = calls.flatMap(({ code }) => captures(codeOnly(code), /([\p{L}\w]+)\s*\(/gu));
    const files = program.files.map((file) => opened(inClass(file), [...new Set(names)]));
    const path = calls.flatMap(({ paths }) => paths)[0] ?? program.entry.path;
    const entry = mainFile(files, files.find((file) => file.path === path) ?? program.entry, calls);
    return program.language
      .recipes({ ...program, entry, files: [...files, entry] })
      .map(({ build, ...recipe }) => ({
        ...recipe,
        // Every error is wanted, since each names a call to leave out.
        build: build && ((setting) => [...build(setting), "-Xmaxerrs", "200"]),
      }));
  },
  callIn(line) {
    const number = new RegExp(String.raw`${MAIN_CLASS}\.java:(\d+): error`).exec(line)?.[1];
    return number === undefined ? undefined : Number(number) - 2;
  },
};
