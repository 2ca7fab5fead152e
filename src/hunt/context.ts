import { loadGenerator } from "../assignment/modules.ts";
import type { Reference } from "../assignment/reference.ts";
import { isBuildFailure } from "../execute/runner.ts";
import { buildProgram } from "../grade/build.ts";
import type { Grader } from "../grade/context.ts";
import { sharedDriver } from "../grade/harnesses.ts";
import { say } from "../messages/index.ts";
import type { Counterexample, HuntGame } from "../model/hunt.ts";
import { Fault } from "../support/fault.ts";
import { recombinedByDriver, withHarness } from "./by-driver.ts";
import { givenToReferee } from "./by-referee.ts";
import { againstReference } from "./by-reference.ts";
import type { GameSource } from "./game-source.ts";
import { staysOpen } from "./input-rules.ts";
import { type Oracle, oracleOf } from "./oracle.ts";
import type { Target } from "./target.ts";

interface HuntContextOptions {
  concurrency: number;
  /** Whether games may be made from hidden scenarios, which gives those scenarios away. */
  showHidden: boolean;
  onUnknownCriterion(id: string): void;
}

/** What every hunt on one assignment shares. */
export interface HuntContext extends Disposable {
  grader: Grader;
  source: GameSource;
  showHidden: boolean;
  /** Some scenarios stop half-way through a game, so the start of a legal game is legal too. */
  mayStopEarly: boolean;
  /**
   * Gives a result for each game that can be judged. With `carefully`, the reference runs twice and
   * is probed for prompts, as when a golden is recorded.
   */
  judge(
    target: Target,
    games: HuntGame[],
    carefully: boolean,
  ): Promise<Map<HuntGame, Counterexample | undefined>>;
}

export async function openHuntContext(
  grader: Grader,
  reference: Reference | undefined,
  options: HuntContextOptions,
): Promise<HuntContext> {
  const { assignment } = grader;
  const { spec, goldens, refereeCode } = assignment;
  const { concurrency, showHidden } = options;
  const generator = await loadGenerator(spec.folder);
  const source = generator
    ? withHarness(
        (await import("./generated.ts")).generatedGames(
          spec,
          generator,
          options.onUnknownCriterion,
        ),
        sharedDriver(spec),
      )
    : recombinedByDriver(
        assignment,
        spec.scenarios.filter(
          ({ hidden, feedback }) =>
            reference && (showHidden || !(hidden || feedback === "verdict")),
        ),
      );
  if (reference) await grader.assertToolchainWorks(reference.program.language);
  const built = reference && (await buildProgram(grader, reference.program, { concurrency }));
  if (built && isBuildFailure(built))
    throw new Fault(`${say.notes.referenceUnbuilt()}\n${built.log}`);
  const oracle: Oracle = built ? oracleOf(assignment, built, source) : async () => undefined;

  async function judge(target: Target, games: HuntGame[], carefully: boolean) {
    const verdicts = new Map<HuntGame, Counterexample | undefined>();
    const answers = await Promise.all(
      games.map((game) => (game.refereed ? undefined : oracle(game, carefully))),
    );
    const recorded = answers.filter((one) => one !== undefined);
    const found =
      recorded.length > 0 ? await againstReference(target, recorded, source.kind) : undefined;
    for (const [index, game] of games.entries()) {
      const answer = answers[index];
      if (answer && found?.has(answer)) verdicts.set(game, found.get(answer));
      if (!game.refereed) continue;
      if (refereeCode === undefined)
        throw new Fault(say.hunting.generatorFailed({ reason: say.spec.noReferee() }));
      verdicts.set(game, await givenToReferee(target, game, showHidden));
    }
    return verdicts;
  }

  const mayStopEarly = [...goldens.values()].some(staysOpen);
  return {
    grader,
    source,
    showHidden,
    mayStopEarly,
    judge,
    [Symbol.dispose]: () => built?.close(),
  };
}
