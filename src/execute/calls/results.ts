import type { CallEnding, CallResult, Declaration, Refused } from "../../model/call.ts";
import { isNode, plainCall } from "../../model/call.ts";
import { textOfFile } from "../../model/files.ts";
import { endsSilentlyAtEof, isAbnormal, type Run, sawEof } from "../../model/run.ts";
import { memoize, once } from "../../support/collections.ts";
import { type Literal, literalText, parseLiteral } from "../../support/literals.ts";
import { looseName, wordsIn } from "../../support/names.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { definedNames, missingFunction } from "../course-code/defined-names.ts";
import type { Program } from "../languages/language.ts";
import { captures, codeOnly, textOf } from "../languages/source-text.ts";
import type { Translation } from "./batch.ts";
import { endingIn, linesAfter, RESULT_FILE } from "./protocol.ts";

const CUT_SHORT = "...";
const NO_SUCH_FUNCTION =
  /(?:undefined reference to|undeclared identifier) [`'‘](\w+)|^['‘](\w+)['’] was not declared/;
const THROWS = /\b(?:raise|throw|assert)\b/;

const declaresType = (file: SourceFile, name: string): boolean =>
  captures(textOf(file), /\b(?:class|struct|record|enum|interface)\s+([\p{L}\w$]+)/gu).includes(
    name,
  );

/** Whether a call left any argument other than it was given. */
function hasChanged(text: string, left: Record<string, string> = {}): boolean {
  const gist = (value?: Literal) => value && literalText(value).replace(/\.0f?\b|['"]/g, "");
  return Object.entries(left).some(
    ([index, value]) => gist(parseLiteral(value)) !== gist(plainCall(text)?.args[Number(index)]),
  );
}

/** Returns a function that gives a run the result of its call, in place of the file that held it. */
export function resultReader({ language, files, spare, course }: Program) {
  const own = [...files, ...spare];
  const defined = once(() => {
    const all = own.flatMap(definedNames);
    return { all, loose: new Set(all.map(looseName)) };
  });

  function missing(name: string): Refused {
    // A class is no match for a function, and neither is a function that another call uses.
    const classes = defined().all.filter((one) => /^\p{Lu}/u.test(one) && /^\p{Ll}/u.test(name));
    const types = classes.filter((one) => own.some((file) => declaresType(file, one)));
    const problem = missingFunction(name, own, [
      ...(course?.wanted ?? []),
      ...types.map(looseName),
    ]);
    return { kind: "missing", name, nearest: "nearest" in problem ? problem.nearest : undefined };
  }

  /** The first line that looks like the function's definition. */
  const declarationOf = memoize((name: string): Declaration | undefined => {
    const isIt = (word: string) => looseName(word) === name;
    const file = files.find((one) => definedNames(one).some(isIt));
    const lines = file ? textOf(file).split(/\r?\n/) : [];
    const line = lines.findIndex(
      (text) =>
        !/^\s*(?:#|\/[/*]|\*|return\b)|\);\s*$/.test(text) &&
        wordsIn(text.replace(/[(=].*/, ""))
          .slice(1)
          .some(isIt),
    );
    const text = lines[line]
      ?.replace(/(?<=\))\s*(?:[{:]|=>).*/, "")
      .trim()
      .slice(0, 200);
    return file && text ? { file: file.path, line: line + 1, text } : undefined;
  });

  function explained(ending: CallEnding, run: Run, text: string, functions: string[]): CallEnding {
    const declared = () => functions.flatMap((name) => declarationOf(name) ?? [])[0];
    switch (ending.kind) {
      case "missing":
        return missing(ending.name);
      case "unfit": {
        const name = NO_SUCH_FUNCTION.exec(ending.message ?? "")
          ?.slice(1)
          .find(Boolean);
        const isMissing = name && !defined().loose.has(looseName(name));
        return isMissing ? missing(name) : { ...ending, declared: ending.declared ?? declared() };
      }
      case "threw": {
        const finding = language.explainCrash?.(run.stderr, own);
        // A plain text has no trace to tell by, and neither has C++, whose mistakes mostly crash.
        const isPlain = isNode(language.id) && !/^\w*Error\b/.test(ending.error);
        const isDeliberate = isPlain || language.id === "cpp" || THROWS.test(finding?.code ?? "");
        return { ...ending, finding, ...(isDeliberate && { isDeliberate }) };
      }
      case "returned":
        if (!parseLiteral(ending.value)) return { ...ending, value: CUT_SHORT };
        return hasChanged(text, ending.left) ? { ...ending, hasChanged: true } : ending;
      case "ended":
        return isAbnormal(run.ending) ? { ...ending, declared: declared() } : ending;
      default:
        return ending;
    }
  }

  return (
    { written, ...run }: Run,
    text: string,
    { refused, isGuess }: { refused?: Refused } & Pick<Translation, "isGuess">,
  ): Run => {
    const file = written?.at(-1);
    const lines =
      file?.kind === "too-large"
        ? [`returned ${CUT_SHORT}`]
        : file?.kind === "file"
          ? textOfFile(file).split("\n")
          : [];
    const used = new Set(wordsIn(codeOnly(text)).map(looseName));
    const functions = [...used].filter((name) => defined().loose.has(name));
    const ending = explained(refused ?? endingIn(lines), run, text, functions);
    const isUnloaded = linesAfter(lines, "unloaded").length > 0;
    const caveat = isUnloaded ? "unloaded" : isGuess && "guessed-length";
    const readToEnd = sawEof(run) && !run.batchInput;
    const call: CallResult = { ...ending, language: language.id, functions, caveat, readToEnd };
    const others = written?.filter(({ name }) => name !== RESULT_FILE) ?? [];
    return {
      ...run,
      // How far a function reads ahead is not judged, and here that has nothing to show.
      ...(endsSilentlyAtEof(run) && { turns: run.turns.slice(0, -1) }),
      // The exception was let through only so that its trace would be printed.
      ...(ending.kind === "threw" && { ending: { kind: "exit", code: 0 }, stderr: "" }),
      ...(others.length > 0 && { written: others }),
      call,
    };
  };
}
