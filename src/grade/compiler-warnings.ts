import { underOwnFlags, underWall } from "../execute/languages/c-as-written.ts";
import { rejectsWarnings } from "../execute/languages/c-flags.ts";
import type { Language, Program } from "../execute/languages/language.ts";
import type { BuildFailure } from "../execute/runner.ts";
import type { Finding } from "../model/finding.ts";
import type { Inspection } from "../model/inspection.ts";
import { hashOf } from "../support/hash.ts";
import { programKey } from "./build.ts";
import type { GradingContext } from "./context.ts";
import { ownCodeIn } from "./source-rules.ts";

const MOST_SHOWN = 5;

/** The language's warnings on a program. There are none to give if the compiler did not finish. */
export async function compilerWarnings(
  context: GradingContext,
  program: Program,
): Promise<Finding[] | undefined> {
  if (!program.language.explainWarnings) return [];
  const { runner, store, spec } = context;
  const key = hashOf("warnings", await programKey(context, program));
  const stored = store.get<Finding[]>(key);
  const warnings = stored ?? (await runner.warnings({ program, limits: spec.buildLimits }));
  if (warnings && !stored) store.put(key, warnings);
  return warnings;
}

/** The course's main is left out, since the student's own would be renamed to make way for it. */
function ownWarnings(context: GradingContext, program: Program, language: Language) {
  const course = program.course && { ...program.course, main: undefined };
  return compilerWarnings(context, { ...program, language, course });
}

/** Decides `warnings: none`. */
export async function inspectWarnings(
  context: GradingContext,
  program: Program,
): Promise<Inspection> {
  const { language } = program;
  const none: Inspection = { kind: "warnings", found: [], count: 0 };
  if (!language.explainWarnings) return { ...none, exempt: language.name };
  const warnings = await ownWarnings(context, program, underWall(language));
  if (!warnings) return { ...none, doubt: "tool-failed" };
  const { own: found } = await ownCodeIn(context, program)(warnings);
  return { ...none, found: found.slice(0, MOST_SHOWN), count: found.length };
}

/** The failure of a program that our lenient build accepts, and that a flag such as -Werror does not. */
export async function rejectionByFlags(
  context: GradingContext,
  program: Program,
): Promise<BuildFailure | undefined> {
  const { language } = program;
  if (!language.explainWarnings || !rejectsWarnings(language.flags)) return undefined;
  const errors = (await ownWarnings(context, program, underOwnFlags(language))) ?? [];
  const lines = errors
    .slice(0, MOST_SHOWN)
    .map(
      ({ file, line, problem }) => `${file}:${line}: ${"message" in problem && problem.message}`,
    );
  return errors[0] && { kind: "build-failed", finding: errors[0], log: lines.join("\n") };
}
