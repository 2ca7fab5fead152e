import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { driverToSave } from "../assignment/course-files.ts";
import { filesToSave } from "../assignment/scenario-files.ts";
import { assembled } from "../execute/course-code/assemble.ts";
import type { Program } from "../execute/languages/language.ts";
import { runAtKeyboard } from "../execute/native/keyboard.ts";
import type { RunRequest } from "../execute/runner.ts";
import { isBuildFailure } from "../execute/runner.ts";
import { buildVariant } from "../grade/build.ts";
import type { BuiltProgram } from "../grade/built-program.ts";
import { sharedDriver, withDriverOf } from "../grade/harnesses.ts";
import { isOnlyFunctions, scenarioToPlay } from "../grade/playing.ts";
import { say } from "../messages/index.ts";
import { filesIn } from "../model/files.ts";
import type { Run } from "../model/run.ts";
import type { Spec } from "../model/spec.ts";
import { readPlayable } from "../pack/playable-reference.ts";
import { recordingFaultLines } from "../report/recording.ts";
import { Fault } from "../support/fault.ts";
import { inert } from "../support/inert.ts";
import { required } from "../support/required.ts";
import { shellWord } from "../support/shell.ts";
import { openSpec, requireReference } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import { requireOnePart } from "./parts.ts";
import { callAmong, playCall } from "./play-call.ts";
import { writtenText } from "./play-files.ts";
import type { SaveOptions } from "./save-scenarios.ts";
import { criteriaFor, requireSaveable, saveScenarios } from "./save-scenarios.ts";
import type { Settings } from "./settings.ts";

const words = say.authoring.play;
/** The plain runner counts a person's thinking as the program's time. */
const THINKING_SECONDS = 86_400;

interface Terminal {
  input: Readable;
  output: Writable;
}

function requireProgram(spec: Spec, program: Program): void {
  const { scenarios, name } = spec;
  if (isOnlyFunctions(spec, program))
    throw new Fault(
      scenarios.some(({ harness }) => harness?.kind === "call")
        ? say.calls.playOne({ command: `gabarito play ${shellWord(name)}` })
        : say.providing.nothingToPlay(),
    );
}

function requireArguments(spec: Spec, args: string[]): void {
  const { id, name, scenarios } = spec;
  if (args.length > 0 || scenarios.length === 0 || scenarios.some((one) => one.args.length === 0))
    return;
  const example = scenarios.find(({ hidden }) => !hidden)?.args;
  const command = ["gabarito", "play", name, ...(example ?? [])].map(shellWord).join(" ");
  throw new Fault(example ? words.forExample({ id, command }) : words.needsArguments({ id }));
}

/**
 * Plays as `record` will, with the same clock and seeds. Returns the lines that were read, and the run.
 */
async function typedGame(
  spec: Spec,
  { start }: BuiltProgram,
  game: Pick<RunRequest, "args" | "files" | "writes">,
  terminal: Terminal,
): Promise<{ stdin: string[]; run: Run }> {
  const limits = { ...spec.limits, wall: THINKING_SECONDS };
  const liveRun = await start({ ...game, feeds: [], atEnd: "stop", limits });
  const showTurn = () => terminal.output.write(required(liveRun.run.turns.at(-1), "a turn").output);
  const typed: string[] = [];
  const played = { stdin: typed, run: liveRun.run };
  showTurn();
  if (liveRun.isOver) return played;
  for await (const line of createInterface({
    input: terminal.input,
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    typed.push(line);
    await liveRun.send(line);
    showTurn();
    if (liveRun.isOver) break;
  }
  terminal.input.destroy();
  if (liveRun.isOver) return played;
  await liveRun.end("close-briefly");
  // Only a program that ends by itself has something to say about the end of its input.
  if (liveRun.run.ending.kind === "exit") showTurn();
  return played;
}

/**
 * Lets a person play the reference, and with `save` adds the game to the spec as a scenario.
 * Returns whether the program ended well.
 */
export async function playReference(
  name: string,
  args: string[],
  terminal: Terminal,
  settings: Settings & SaveOptions,
): Promise<boolean> {
  using opened = await openSpec(name, settings);
  const { spec } = opened;
  requireOnePart(spec, "play");
  const reference =
    spec.pack && !spec.reference ? readPlayable(spec) : (await requireReference(spec)).program;
  const call = callAmong(spec, args);
  if (call !== undefined) {
    await requireSaveable(spec, name, settings);
    return await playCall(spec, reference, call, terminal.output, settings);
  }
  const driver = sharedDriver(spec);
  const program = withDriverOf(reference, driver);
  requireProgram(spec, program);
  requireArguments(spec, args);
  await requireSaveable(spec, name, settings);
  const { save: id } = settings;
  const criteria = id === undefined ? [] : criteriaFor(spec, settings.criteria);

  // The program is the user's own, so a missing sandbox deserves no warning.
  using context = await openContext(spec, { ...settings, warn() {} });
  const result = await buildVariant(context, program, { concurrency: 1 });
  if (isBuildFailure(result)) throw new Fault(recordingFaultLines(result).join("\n"));
  using built = result;
  const { id: model = "", files, writes, limits = spec.limits } = scenarioToPlay(spec, args) ?? {};
  const names = files?.map(({ path }) => path);
  if (names) settings.warn(inert(say.files.playsWith({ id: model, names })));
  if (id === undefined) {
    const game = { program: assembled(program), build: built.build, args, limits, files, writes };
    const { succeeded, written } = await runAtKeyboard(context.runner.host, game, terminal.output);
    terminal.output.write(writtenText(written));
    return succeeded;
  }
  settings.warn(words.saving({ id }));
  const { stdin, run } = await typedGame(spec, built, { args, files, writes }, terminal);
  const written = run.ending.kind === "exit" ? filesIn(run) : [];
  terminal.output.write(writtenText(written));
  const saved = { files: filesToSave(spec, files), writes: written.map(({ name }) => name) };
  await saveScenarios(
    spec,
    [{ id, criteria, driver: driverToSave(driver), args, stdin, ...saved }],
    settings,
  );
  return true;
}
