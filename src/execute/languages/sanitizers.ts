import type { Finding, SourceProblem } from "../../model/finding.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { lineOf, locate, ownFile } from "./source-text.ts";

const UNDEFINED = /^(?<file>.+?):(?<line>\d+):(?<column>\d+): runtime error: (?<message>.+)/m;
const FRAME =
  /^\s*#\d+ 0x\w+ in .*? (?<file>(?:\.{0,2}\/)?[^\s()][^()\n]*?):(?<line>\d+)(?::\d+)?$/gm;
const SUBSCRIPT = String.raw`\[(?:[^[\]]|\[[^[\]]*\])*\]`;

const UNDEFINED_KINDS = [
  [/null pointer/, "null-pointer"],
  [/division by zero/, "division-by-zero"],
  [/signed integer overflow/, "integer-overflow"],
  [/misaligned address/, "bad-pointer"],
] as const;

const ADDRESS_KINDS = [
  [/use-after-(free|return|scope)/, "freed-memory"],
  [/double-free|attempting free|alloc-dealloc/, "bad-free"],
  [/: stack-overflow/, "stack-overflow"],
  [/points to the zero page/, "null-pointer"],
  [/: (SEGV|BUS)/, "bad-pointer"],
  [/: FPE/, "division-by-zero"],
] as const;

/** Describes an index out of bounds. The sanitizer's column is on or just before the subscript. */
function badIndex(code: string, column: number, index: number, length: number): SourceProblem {
  const uses = code.matchAll(new RegExp(String.raw`(?:[\w.]|->)+(?:\s*${SUBSCRIPT})+`, "g"));
  const use = [...uses].find((match) => match.index + match[0].length > column);
  if (!use) return { kind: "index", access: "read", array: "", index, length };
  const subscripts = [...use[0].matchAll(new RegExp(SUBSCRIPT, "g"))];
  const wrong = subscripts.find((match) => use.index + match.index + match[0].length > column);
  const isAssigned = /^(?:\.\w+)*\s*(?:[-+*/]?=(?!=)|\+\+|--)/.test(
    code.slice(use.index + use[0].length),
  );
  const array = use[0].slice(0, wrong?.index).trim();
  return { kind: "index", access: isAssigned ? "write" : "read", array, index, length };
}

function undefinedBehaviour(report: RegExpExecArray, files: SourceFile[]): SourceProblem {
  const group = (name: string) => required(report.groups?.[name], `the sanitizer's ${name}`);
  const message = group("message");
  const bounds = /^index (-?\d+) out of bounds for type '[^[]*\[(\d+)\]/.exec(message);
  const source = ownFile(group("file"), files);
  if (bounds && source)
    return badIndex(
      lineOf(source, Number(group("line"))),
      Number(group("column")),
      Number(bounds[1]),
      Number(bounds[2]),
    );
  if (/insufficient space/.test(message))
    return { kind: "overrun", access: message.startsWith("store") ? "write" : "read" };
  const kind = UNDEFINED_KINDS.find(([pattern]) => pattern.test(message))?.[1];
  return kind ? { kind } : { kind: "undefined-behaviour", message };
}

function addressError(report: string): SourceProblem | undefined {
  if (/-buffer-(over|under)flow/.test(report)) {
    const named = /'(\w+)' \(line \d+\) <==|global variable '(\w+)'/.exec(report);
    const access = /^WRITE/m.test(report) ? "write" : "read";
    return { kind: "overrun", access, variable: named?.[1] ?? named?.[2] };
  }
  const kind = ADDRESS_KINDS.find(([pattern]) => pattern.test(report))?.[1];
  return kind && { kind };
}

/** Reads what ASan, UBSan or the C and C++ libraries wrote on stderr. */
export function explainNativeCrash(stderr: string, files: SourceFile[]): Finding | undefined {
  const undefinedReport = UNDEFINED.exec(stderr);
  if (undefinedReport)
    return locate(undefinedBehaviour(undefinedReport, files), [undefinedReport], files);
  const report = /ERROR: AddressSanitizer[\s\S]*/.exec(stderr)?.[0] ?? "";
  const thrown =
    /throwing an instance of '(.+)'(?:\s+what\(\):\s+(.+))?|(Assertion .+ failed)/.exec(stderr);
  const problem: SourceProblem | undefined = thrown
    ? { kind: "exception", message: thrown.slice(1).filter(Boolean).join(": ") }
    : addressError(report);
  return problem && locate(problem, report.matchAll(FRAME), files);
}
