import { loadGenerator } from "../assignment/modules.ts";
import type { Reference } from "../assignment/reference.ts";
import type { Program } from "../execute/languages/language.ts";
import { isBuildFailure } from "../execute/native/build.ts";
import { buildProgram } from "../grade/built-program.ts";
import type { GradingContext } from "../grade/context.ts";
import type { Built } from "../grade/examine.ts";
import { say } from "../messages/index.ts";
import type { Counterexample, HuntGame } from "../model/hunt.ts";
import type { Assignment } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { givenToReferee } from "./by-referee.ts";
import { againstReference } from "./by-reference.ts";
import type { GameSource } from "./game-source.ts";
import { staysOpen } from "./input-rules.ts";
import { type Oracle, oracleOf } from "./oracle.ts";
import { recombinedGames } from "./recombined.ts";
import { type Target, targetOf } from "./target.ts";

export interface HuntContextOptions {
  concurrency: number;
  /** Whether games may be made of hidden scenarios, and so give them away. */
  showHidden: boolean;
  onUnknownCriterion(id: string): void;
}

/** What every hunt on one assignment shares. */
export interface HuntContext {
  assignment: Assignment;
  context: GradingContext;
  source: GameSource;
  showHidden: boolean;
  /** The spec has games that stop half-way, so the start of a legal game is legal too. */
  mayStopEarly: boolean;
  /** One answer for each game that can be judged. `sure` takes the care that recording a golden does. */
  judge(
    target: Target,
    games: HuntGame[],
    sure: boolean,
  ): Promise<Map<HuntGame, Counterexample | undefined>>;
  close(): void;
}

export async function openHuntContext(
  assignment: Assignment,
  reference: Reference | undefined,
  context: GradingContext,
  options: HuntContextOptions,
): Promise<HuntContext> {
  const { spec, goldens, refereeCode } = assignment;
  const { concurrency, showHidden } = options;
  const generator = await loadGenerator(spec.folder);
  const source = generator
    ? (await import("./generated.ts")).generatedGames(spec, generator, options.onUnknownCriterion)
    : recombinedGames(
        assignment,
        spec.scenarios.filter(({ hidden }) => reference && (showHidden || !hidden)),
      );
  if (reference) await context.assertToolchainWorks(reference.program.language);
  const built = reference && (await buildProgram(context, reference.program, { concurrency }));
  if (built && isBuildFailure(built))
    throw new Fault(`${say.notes.referenceUnbuilt()}\n${built.log}`);
  const oracle: Oracle = built ? oracleOf(assignment, built, source) : async () => undefined;

  async function judge(target: Target, games: HuntGame[], sure: boolean) {
    const verdicts = new Map<HuntGame, Counterexample | undefined>();
    const answers = await Promise.all(
      games.map((game) => (game.refereed ? undefined : oracle(game, sure))),
    );
    const answered = answers.filter((one) => one !== undefined);
    const found = answered.length > 0 ? await againstReference(target, answered, source.kind) : [];
    for (const [index, game] of games.entries()) {
      const answer = answers[index];
      if (answer) verdicts.set(game, found[answered.indexOf(answer)]);
      if (!game.refereed) continue;
      if (refereeCode === undefined)
        throw new Fault(say.hunting.generatorFailed({ reason: say.spec.noReferee() }));
      verdicts.set(game, await givenToReferee(target, game));
    }
    return verdicts;
  }

  const mayStopEarly = [...goldens.values()].some(staysOpen);
  return {
    assignment,
    context,
    source,
    showHidden,
    mayStopEarly,
    judge,
    close: () => built?.close(),
  };
}

/** Builds the programs and lends them to `use`. Nothing comes back if none builds. */
export async function withTarget<Result>(
  { assignment, context }: HuntContext,
  programs: Program[],
  options: { concurrency: number; seed: number },
  use: (target: Target) => Promise<Result>,
): Promise<Result | undefined> {
  const opened = await Promise.all(
    programs.map((program) => buildProgram(context, program, options)),
  );
  const [first, ...others] = opened.flatMap((one) => (isBuildFailure(one) ? [] : [one]));
  if (!first) return undefined;
  const built: Built = [first, ...others];
  try {
    return await use(await targetOf(assignment, context, built, options.seed));
  } finally {
    for (const executable of built) executable.close();
  }
}
