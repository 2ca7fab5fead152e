import type { CallBatch, Translation } from "../execute/calls/batch.ts";
import { blamedIn, callerOf, withoutMain } from "../execute/calls/calling.ts";
import { CALL_FILE, RESULT_FILE } from "../execute/calls/protocol.ts";
import { resultReader } from "../execute/calls/results.ts";
import type { Program } from "../execute/languages/language.ts";
import { type BuildFailure, isBuildFailure, type RunRequest } from "../execute/runner.ts";
import { say } from "../messages/index.ts";
import { type Call, callText, expressionFor, type Refused } from "../model/call.ts";
import type { Run } from "../model/run.ts";
import type { Spec } from "../model/spec.ts";
import { memoize, once } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { HashedFile } from "../support/hashed-file.ts";
import { wordsIn } from "../support/names.ts";
import { required } from "../support/required.ts";
import type { BuiltProgram } from "./built-program.ts";
import type { BuildVariant } from "./harnesses.ts";

/** The build that holds a call's code, and the call's index in it or why it was refused. */
interface CallPlace {
  built: BuiltProgram;
  how: { index: number } | Refused;
}

type Placed = CallPlace & { translation?: Translation };

interface Places {
  byExpression: Map<string, Placed>;
  byCode: Map<string, CallPlace>;
}

/**
 * Builds a batch of calls into the program, apart from those whose code is in a `known` build. A
 * call that does not compile is left out, so that it costs only itself. The only failure that this
 * returns comes from a build with no call in it.
 */
async function placeCalls(
  whole: Program,
  expressions: string[],
  known: Places | undefined,
  buildVariant: BuildVariant<BuiltProgram>,
): Promise<Places | BuildFailure> {
  const program = withoutMain(whole, expressions.flatMap(wordsIn));
  const caller = required(callerOf(program.language), "a way to call functions");
  const build = (batch: CallBatch) => buildVariant({ ...program, batch });
  const translate = caller.translator(program, program.files);
  const translations = new Map(expressions.map((one) => [one, translate(one)]));
  // Interpreted calls all have empty code and may need other files, so they reuse no build.
  const byCode = new Map(caller.isCompiled ? known?.byCode : []);
  const pending = new Map<string, Translation>();
  for (const one of translations.values())
    if ("code" in one && !byCode.has(one.code))
      pending.set(one.code, { code: one.code, paths: one.paths });

  async function place(
    calls: Translation[],
    recipe?: number,
  ): Promise<BuiltProgram | BuildFailure> {
    const built = await build({ calls: caller.isCompiled ? calls : [], recipe });
    if (!isBuildFailure(built)) {
      for (const [index, { code }] of calls.entries()) byCode.set(code, { built, how: { index } });
      return built;
    }
    const bare = await build({ calls: [] });
    if (isBuildFailure(bare)) return bare;
    // The log is of the first recipe, which may fail whatever the calls.
    const working = bare.build.recipe;
    if (recipe === undefined && working > 0) return place(calls, working);
    const blamed = blamedIn(built.log);
    if (blamed.size === 0 && calls.length > 1) {
      await place(calls.slice(0, calls.length >> 1), working);
      return place(calls.slice(calls.length >> 1), working);
    }
    const { problem } = built.finding ?? {};
    if (blamed.size === 0) blamed.set(0, problem && "message" in problem ? problem.message : "");
    for (const [index, message] of blamed) {
      const isOurs = message === "" || /too large|too long/.test(message);
      const how: Refused = isOurs ? { kind: "untranslated" } : { kind: "unfit", message };
      byCode.set(required(calls[index], "a blamed call").code, { built: bare, how });
    }
    const rest = calls.filter((_, index) => !blamed.has(index));
    return rest.length > 0 ? place(rest, working) : bare;
  }

  const [earlier] = pending.size === 0 ? byCode.values() : [];
  const built = earlier?.built ?? (await place([...pending.values()]));
  if (isBuildFailure(built)) return built;
  const placed = (translation: Translation | Refused): Placed =>
    "code" in translation
      ? { ...required(byCode.get(translation.code), "a call's place"), translation }
      : { built, how: translation };
  const byExpression = new Map(Array.from(translations, ([text, one]) => [text, placed(one)]));
  return { byExpression, byCode };
}

const NOT_RUN: Run = { turns: [{ output: "" }], ending: { kind: "exit", code: 0 }, stderr: "" };

/** Wraps a build so that it runs calls, and adds each call's result to its run. */
function makingCalls(built: BuiltProgram, placeOf: (call: Call) => Placed): BuiltProgram {
  const { program } = built;
  const isCompiled = callerOf(program.language)?.isCompiled;
  const withResult = resultReader(program);

  function plan({ harness, ...request }: RunRequest) {
    const call = required(harness?.kind === "call" ? harness : undefined, "a call");
    const text = callText(call, program.language.id);
    const { how, translation } = placeOf(call);
    if ("kind" in how) return { finish: () => withResult(NOT_RUN, text, { refused: how }) };
    const { files = [], writes = [] } = request;
    const given = new HashedFile(CALL_FILE, Buffer.from(translation?.data ?? ""));
    return {
      request: {
        ...request,
        args: isCompiled ? [String(how.index)] : [],
        files: [...files, given],
        writes: [...writes, RESULT_FILE],
        // A function that is stopped while it waits has no result.
        atEnd: "close" as const,
      },
      finish: (run?: Run) => withResult(required(run, "a run"), text, translation ?? {}),
    };
  }

  const executing = (method: "execute" | "executeUncached") => async (requests: RunRequest[]) => {
    const plans = requests.map(plan);
    const real = plans.flatMap(({ request }) => request ?? []);
    const runs = real.length > 0 ? await built[method](real) : [];
    let next = 0;
    return plans.map(({ request, finish }) => finish(request && runs[next++]));
  };
  return { ...built, execute: executing("execute"), executeUncached: executing("executeUncached") };
}

/**
 * Returns a function that finds the variant of the program that makes a call. The public calls share
 * one build and the hidden ones another, so that no public run can read a hidden call. A hidden call
 * needs no build if it differs from a public one only in the data that its own run is given.
 */
export function callRouter(
  { scenarios }: Spec,
  program: Program,
  build: BuildVariant<BuiltProgram>,
): (call: Call) => Promise<BuiltProgram | BuildFailure> {
  const { id } = program.language;
  const calls = once(() =>
    scenarios.flatMap(({ harness }) => (harness?.kind === "call" ? harness : [])),
  );
  const placed = new Map<Call["hidden"], Places>();
  const batchOf = memoize(async (isHidden: boolean) => {
    const batch = calls().filter(({ hidden }) => hidden === isHidden);
    const expressions = [...new Set(batch.flatMap((call) => expressionFor(call, id) ?? []))];
    const places = await placeCalls(
      program,
      expressions,
      isHidden ? placed.get(false) : undefined,
      build,
    );
    if (!isBuildFailure(places)) placed.set(isHidden, places);
    return places;
  });
  const placeOf = (call: Call) =>
    required(placed.get(call.hidden)?.byExpression.get(callText(call, id)), `a call in ${id}`);
  const wrapped = memoize((built: BuiltProgram) => makingCalls(built, placeOf));

  return async (call) => {
    if (!callerOf(program.language) || !expressionFor(call, id))
      throw new Fault(() => say.calls.spec.noForm({ language: program.language.name }));
    if (calls().some(({ hidden }) => !hidden)) await batchOf(false);
    const places = await batchOf(call.hidden);
    return isBuildFailure(places) ? places : wrapped(placeOf(call).built);
  };
}
