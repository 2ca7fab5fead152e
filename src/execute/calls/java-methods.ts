import type { Declaration } from "../../model/call.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { codeOf, packageOf, TYPE } from "../languages/java-source.ts";
import { declarationAt, splitAtCommas } from "./caller.ts";

export interface Method {
  name: string;
  /** The class, with its package and the classes around it. It is empty outside any class. */
  owner: string;
  isStatic: boolean;
  isVoid: boolean;
  /** The types of its parameters, with no spaces. */
  parameters: string[];
  declared: Declaration;
}

const ANNOTATION = /@[\w.]+(?:\s*\([^()]*\))?/g;
const DECLARED_TYPE = new RegExp(`(?<!\\.)${TYPE}`, "u");
const METHOD =
  /^(?<before>[^=()]*[\p{L}\w$>\]]\s*)(?<![\p{L}\w$])(?<name>[\p{L}_$][\p{L}\w$]*)\s*\((?<list>[^()]*)\)[\s[\]]*(?:throws [^()]*)?$/su;

/** `final int v[]` gives `int[]`. */
function typeOf(parameter: string): string {
  const [, type = "", brackets = ""] =
    /^(.*?)(?<![\p{L}\w$])[\p{L}\w$]+\s*([[\]\s]*)$/su.exec(parameter) ?? [];
  return (type + brackets).replace(/\bfinal\s|\?\s+(?:extends|super)\s|\s|\bjava\.\w+\./g, "");
}

/** The methods of a file's classes, apart from those of local and anonymous ones. */
export function methodsIn(file: SourceFile): Method[] {
  const code = codeOf(file).replace(ANNOTATION, (found) => found.replace(/[^\n]/g, " "));
  const methods: Method[] = [];
  /** The name of each class that is open, and nothing for any other block. */
  const open: (string | undefined)[] = [];
  let start = 0;
  for (const { 0: token, index } of code.matchAll(/[{};]/g)) {
    const head = code.slice(start, index).trim();
    if (token === "}") open.pop();
    if (token === "{") {
      const type = DECLARED_TYPE.exec(head)?.[1];
      const found = !type && open.every(Boolean) ? METHOD.exec(head)?.groups : undefined;
      const { before = "", name = "", list = "" } = found ?? {};
      if (found && name !== open.at(-1))
        methods.push({
          name,
          owner: open.length > 0 ? [packageOf(file) ?? [], ...open].flat().join(".") : "",
          isStatic: /\bstatic\b/.test(before),
          isVoid: /\bvoid\s*$/.test(before),
          parameters: splitAtCommas(list).map(typeOf),
          declared: declarationAt(file, code, code.indexOf(head, start), head),
        });
      open.push(type);
    }
    start = index + 1;
  }
  return methods;
}
