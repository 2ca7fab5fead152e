import type { Finding } from "../../model/finding.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { locate } from "./source-text.ts";

/** These warnings seldom appear in a correct program. The first are the surest. */
const TELLING = [
  "format",
  "uninitialized",
  "parentheses",
  "empty-body",
  "address",
  "div-by-zero",
  "maybe-uninitialized",
];

/** Some variables are seen to be unset only when the compiler optimises. */
export const WARNING_FLAGS = ["-O1", "-S", ...TELLING.map((name) => `-W${name}`)];

const WARNING =
  /^(?<file>.+?):(?<line>\d+):\d+: warning: (?<message>.+) \[-W(?<name>[\w-]+?)=?\]$/gm;
const INTEGER = "(?:(?:un)?signed |long |short )*(?:int|char)|s?size_t";

/** Code with these warnings does what its author meant. */
const HARMLESS = [
  /char \(\*\)\[/,
  new RegExp(`type .(?:${INTEGER})., but argument \\d+ has type .(?:${INTEGER})[’']`),
  /suggest (?:explicit braces|parentheses around (?!assignment))/,
  /flag|zero-length|will always evaluate/,
];

/** The warnings in a compiler's output that could explain a wrong answer, the surest first. */
export function tellingWarnings(log: string, files: SourceFile[]): Finding[] {
  const warnings = [...log.matchAll(WARNING)];
  return TELLING.flatMap((telling) =>
    warnings.flatMap((warning) => {
      const { name, message = "" } = warning.groups ?? {};
      if (name !== telling || HARMLESS.some((pattern) => pattern.test(message))) return [];
      const finding = locate({ kind: "warning", message }, [warning], files);
      return finding.file ? finding : [];
    }),
  );
}
