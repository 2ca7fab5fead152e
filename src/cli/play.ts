import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";
import type { Program } from "../execute/languages/language.ts";
import { runAtKeyboard } from "../execute/native/keyboard.ts";
import { type BuiltProgram, withBuiltProgram } from "../grade/built-program.ts";
import { type GradingContext, openGradingContext } from "../grade/context.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { readPlayable } from "../pack/playable-reference.ts";
import { recordingFaultLines } from "../report/recording.ts";
import { readable } from "../support/encoding.ts";
import { Fault } from "../support/fault.ts";
import { shellWord } from "../support/wording.ts";
import { openSpec, requireReference, warn } from "./context.ts";
import { criteriaFor, requireSaveable, type SaveOptions, saveScenarios } from "./save.ts";

const words = say.authoring.play;
/** The plain runner counts a person's thinking as the program's time. */
const THINKING_SECONDS = 86_400;

export interface PlayOptions extends SaveOptions {
  save?: string;
}

function requireArguments(spec: Spec, args: string[]): void {
  const { id, name, scenarios } = spec;
  if (args.length > 0 || scenarios.length === 0 || scenarios.some((one) => one.args.length === 0))
    return;
  const example = scenarios.find(({ hidden }) => !hidden)?.args;
  const command = ["gabarito", "play", name, ...(example ?? [])].map(shellWord).join(" ");
  throw new Fault(example ? words.forExample({ id, command }) : words.needsArguments({ id }));
}

async function withBuilt<Result>(
  spec: Spec,
  program: Program,
  use: (executable: BuiltProgram, context: GradingContext) => Promise<Result>,
): Promise<Result> {
  const context = await openGradingContext(spec, { sandbox: true, cache: true });
  const outcome = await withBuiltProgram(
    context,
    program,
    { concurrency: 1 },
    async (executable) => ({
      result: await use(executable, context),
    }),
  ).finally(context.close);
  if ("result" in outcome) return outcome.result;
  throw new Fault(recordingFaultLines(outcome).join("\n"));
}

/** Plays as `record` will, with the same clock and seeds. Returns the lines that the program read. */
async function typedGame(
  spec: Spec,
  { start: converse }: BuiltProgram,
  args: string[],
): Promise<string[]> {
  const limits = { ...spec.limits, wall: THINKING_SECONDS };
  const liveRun = await converse({ args, feeds: [], atEnd: "stop", limits });
  const showTurn = () => process.stdout.write(readable(liveRun.run.turns.at(-1)?.output ?? ""));
  const typed: string[] = [];
  showTurn();
  if (liveRun.isOver) return typed;
  for await (const line of createInterface({
    input: process.stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    typed.push(line);
    await liveRun.send(line);
    showTurn();
    if (liveRun.isOver) break;
  }
  process.stdin.destroy();
  if (liveRun.isOver) return typed;
  await liveRun.end("close-briefly");
  // Only a program that ends by itself has something to say about the end of its input.
  if (liveRun.run.ending.kind === "exit") showTurn();
  return typed;
}

export async function play(name: string, args: string[], options: PlayOptions): Promise<number> {
  const { spec } = await openSpec(name);
  const { save: id, hidden } = options;
  if (id === undefined && (hidden || options.criteria)) throw new Fault(words.onlyWithSave());
  const program =
    spec.pack && !spec.reference ? readPlayable(spec) : (await requireReference(spec)).program;
  requireArguments(spec, args);
  if (id === undefined) {
    const endedWell = await withBuilt(spec, program, ({ build }, { host }) =>
      runAtKeyboard(host, { program, build, args, limits: spec.limits }),
    );
    if (!endedWell) warn(words.failed());
    return endedWell ? 0 : 2;
  }

  await requireSaveable(spec, name, id, options);
  const criteria = criteriaFor(spec, options.criteria);
  warn(words.saving({ id }));
  const stdin = await withBuilt(spec, program, (executable) => typedGame(spec, executable, args));
  const recording = { jobs: availableParallelism(), seed: 0, cache: false, sandbox: true };
  await saveScenarios(spec, [{ id, criteria, args, stdin, hidden }], recording);
  return 0;
}
