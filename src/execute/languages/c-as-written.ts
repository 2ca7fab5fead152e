import { posix } from "node:path";
import type { Finding } from "../../model/finding.ts";
import { memoize } from "../../support/collections.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Language } from "./language.ts";
import { locate } from "./source-text.ts";

const DIAGNOSTIC =
  /^(?<file>.+?):(?<line>\d+):(?:\d+:)? (?<level>warning|error): (?<message>.+)$/gm;

/** The compiler's messages of the given levels that are about the student's files, each once. */
export function diagnosticsIn(log: string, files: SourceFile[], levels: string[]): Finding[] {
  const findings = [...log.matchAll(DIAGNOSTIC)].flatMap((match) => {
    const { file = "", level = "", message = "" } = match.groups ?? {};
    const own = files.filter(
      ({ path, isProvided }) => !isProvided && path === posix.normalize(file),
    );
    return own.length > 0 && levels.includes(level)
      ? locate({ kind: "compiler", message: message.slice(0, 300) }, [match], own)
      : [];
  });
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

const asWritten = (variant: string, flags: string[], levels: string[]) =>
  memoize(
    (language: Language): Language => ({
      ...language,
      variant,
      recipes: (program) =>
        language.recipes(program).map((recipe) => ({ ...recipe, ...recipe.asWritten?.(flags) })),
      explainWarnings: (log, files) => diagnosticsIn(log, files, levels),
    }),
  );

/** The language whose warnings are all that `-Wall` finds. What only our leniency lets by counts. */
export const underWall = asWritten("wall", ["-Wall"], ["warning", "error"]);

/** The language whose warnings are the errors that the spec's own flags give. */
export const underOwnFlags = asWritten("own-flags", [], ["error"]);
