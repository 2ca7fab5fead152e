import type { Program } from "../execute/languages/language.ts";
import { workingTools } from "../execute/memory/probe.ts";
import type { Inspection, InspectionKind } from "../model/inspection.ts";
import type { ResultNote } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import type { TestCase } from "../model/test-case.ts";
import { inspectWarnings } from "./compiler-warnings.ts";
import type { GradingContext } from "./context.ts";
import { inspectMemory, type MemoryCase, runsUnderTools } from "./memory-check.ts";
import type { TestResults } from "./run-test-cases.ts";

export const inspects = ({ criteria }: Spec, kind: InspectionKind): boolean =>
  criteria.some(({ inspection }) => inspection === kind);

/** What the machine can check, which is part of a result's cache key. */
export async function memoryAbilities(context: GradingContext, programs: Program[]) {
  const isNeeded =
    inspects(context.spec, "memory") && programs.some(({ language }) => language.hasSanitizers);
  return isNeeded ? (await workingTools(context)).map(({ kinds }) => kinds) : [];
}

export const memoryCasesOf = (
  testCases: TestCase[],
  { requests, runs }: Pick<TestResults, "requests" | "runs">,
): MemoryCase[] =>
  testCases.flatMap(({ id, hidden, feedback, harness, golden }) => {
    const [request, run] = [requests.get(id), runs.get(id)];
    const referenceLeaks = golden.leaks;
    return request && run ? { id, hidden, feedback, harness, referenceLeaks, request, run } : [];
  });

/** Runs the tools that the rubric asks for. */
export async function inspect(
  context: GradingContext,
  program: Program,
  cases: MemoryCase[],
  concurrency: number,
): Promise<Inspection[]> {
  const { spec } = context;
  const runs = runsUnderTools(context, program, cases, concurrency);
  return [
    ...(inspects(spec, "warnings") ? [await inspectWarnings(context, program)] : []),
    ...(inspects(spec, "memory") ? [await inspectMemory(context, program, runs)] : []),
  ];
}

/** A note reaches every format, so that nobody takes a partial check for a whole one. */
export const uncheckedNotes = ({ unchecked }: Inspection): ResultNote[] =>
  unchecked ? [{ kind: "memory-unchecked", kinds: unchecked }] : [];
