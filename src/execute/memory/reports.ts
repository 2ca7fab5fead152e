import { posix } from "node:path";
import type { SourceProblem } from "../../model/finding.ts";
import type { MemoryKind } from "../../model/inspection.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { explainNativeCrash } from "../languages/sanitizers.ts";

export interface Place {
  file: string;
  line: number;
}

/** One report of a tool. */
export interface MemoryError {
  kind: MemoryKind;
  problem: SourceProblem;
  /** Where it happened or, for a leak, where the memory was allocated. Callers come after. */
  places: Place[];
}

const placesIn = (text: string, pattern: RegExp): Place[] =>
  Array.from(text.matchAll(pattern), ([, file = "", line]) => ({
    file: posix.normalize(file),
    line: Number(line),
  }));

const SANITIZER_REPORT =
  /^(?=.+:\d+:\d+: runtime error: |=+\d+=+ERROR: |(?:Direct|Indirect) leak of )/m;
/** The options in tools.ts give frames this form, since names of files and functions hold spaces. */
const SANITIZER_PLACE = /^(?:\s*#\d+ at )?(.+?):(\d+)(?::\d+: runtime error: .*)?$/gm;
const ACCESS_PROBLEMS = ["index", "overrun", "null-pointer", "bad-pointer"];

function sanitizerError(report: string, files: SourceFile[]): MemoryError | undefined {
  const places = placesIn(report, SANITIZER_PLACE);
  if (/^(Direct|Indirect) leak/.test(report))
    return { kind: "leak", problem: { kind: "leak" }, places };
  const name = /^=+\d+=+ERROR: AddressSanitizer: ([\w-]+)/.exec(report)?.[1];
  if (!name && !/^.+: runtime error: /.test(report)) return undefined;
  // A request for too much memory gives NULL in an ordinary build, or an exception.
  if (/^(out|allocator|requested|failed)$/.test(name ?? "")) return undefined;
  const problem: SourceProblem = /-mismatch$/.test(name ?? "")
    ? { kind: "mismatched-free" }
    : (explainNativeCrash(report, files)?.problem ?? {
        kind: "undefined-behaviour",
        message: name ?? "",
      });
  const isAccess = name !== undefined || ACCESS_PROBLEMS.includes(problem.kind);
  return { kind: isAccess ? "access" : "undefined", problem, places };
}

/** Reads what ASan, LeakSanitizer and UBSan wrote on stderr. */
export const sanitizerErrors = (stderr: string, files: SourceFile[]): MemoryError[] =>
  stderr.split(SANITIZER_REPORT).flatMap((report) => sanitizerError(report, files) ?? []);

const VALGRIND_PLACE = /^\s+(?:at|by) 0x\w+: .*? \(((?:\.{0,2}\/)[^\n]*):(\d+)\)$/gm;

function valgrindProblem(report: string): Omit<MemoryError, "places"> | undefined {
  const has = (start: RegExp) => start.test(report);
  if (has(/^\S.* are definitely lost/m)) return { kind: "leak", problem: { kind: "leak" } };
  // Writing a whole struct to a file copies its padding and unused bytes, which is no mistake.
  const printsUnset = has(/^Syscall param .* uninitialised/m) && has(/: \w*(printf|puts|putchar) /);
  if (printsUnset || has(/^(Conditional jump or move depends on|Use of) uninitialised/m))
    return { kind: "unset", problem: { kind: "unset-value" } };
  const access = /^Invalid (read|write) of size/m.exec(report)?.[1];
  if (access !== "read" && access !== "write") return undefined;
  const isFreed = has(/inside a block of size [\d,]+ free'd/);
  return {
    kind: "access",
    problem: isFreed ? { kind: "freed-memory" } : { kind: "overrun", access },
  };
}

/** Reads what Valgrind wrote on stderr. Its lines start with the process's id, even after a prompt. */
export function valgrindErrors(stderr: string): MemoryError[] {
  const lines = Array.from(stderr.matchAll(/==\d+== (.*)/g), ([, line]) => line);
  return lines
    .join("\n")
    .split("\n\n")
    .flatMap((report) => {
      const found = valgrindProblem(report);
      return found ? { ...found, places: placesIn(report, VALGRIND_PLACE) } : [];
    });
}
