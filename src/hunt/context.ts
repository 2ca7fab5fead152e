import { loadGenerator } from "../assignment/modules.ts";
import type { Reference } from "../assignment/reference.ts";
import type { Program } from "../execute/languages/language.ts";
import { isFailure } from "../execute/native/build.ts";
import { openExecutable } from "../grade/built-program.ts";
import type { Workshop } from "../grade/context.ts";
import type { Built } from "../grade/examine.ts";
import { say } from "../messages/index.ts";
import type { Counterexample, Game } from "../model/hunt.ts";
import type { Assignment } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { givenToReferee } from "./by-referee.ts";
import { againstReference } from "./by-reference.ts";
import type { GameSource } from "./game-source.ts";
import { staysOpen } from "./input-rules.ts";
import { type Oracle, oracleOf } from "./oracle.ts";
import { recombinedGames } from "./recombined.ts";
import { type Quarry, quarryOf } from "./target.ts";

export interface GroundOptions {
  lanes: number;
  /** Whether games may be made of hidden scenarios, and so give them away. */
  showHidden: boolean;
  onUnknownCriterion(id: string): void;
}

/** What every hunt on one assignment shares. */
export interface Ground {
  assignment: Assignment;
  workshop: Workshop;
  source: GameSource;
  showHidden: boolean;
  /** The spec has games that stop half-way, so the start of a legal game is legal too. */
  mayStopEarly: boolean;
  /** One answer for each game that can be judged. `sure` takes the care that recording a golden does. */
  judge(
    quarry: Quarry,
    games: Game[],
    sure: boolean,
  ): Promise<Map<Game, Counterexample | undefined>>;
  close(): void;
}

export async function openGround(
  assignment: Assignment,
  reference: Reference | undefined,
  workshop: Workshop,
  options: GroundOptions,
): Promise<Ground> {
  const { spec, goldens, refereeCode } = assignment;
  const { lanes, showHidden } = options;
  const generator = await loadGenerator(spec.folder);
  const source = generator
    ? (await import("./generated.ts")).generatedGames(spec, generator, options.onUnknownCriterion)
    : recombinedGames(
        assignment,
        spec.scenarios.filter(({ hidden }) => reference && (showHidden || !hidden)),
      );
  if (reference) await workshop.vouchFor(reference.program.language);
  const built = reference && (await openExecutable(workshop, reference.program, { lanes }));
  if (built && isFailure(built)) throw new Fault(`${say.notes.referenceUnbuilt()}\n${built.log}`);
  const oracle: Oracle = built ? oracleOf(assignment, built, source) : async () => undefined;

  async function judge(quarry: Quarry, games: Game[], sure: boolean) {
    const verdicts = new Map<Game, Counterexample | undefined>();
    const answers = await Promise.all(
      games.map((game) => (game.refereed ? undefined : oracle(game, sure))),
    );
    const answered = answers.filter((one) => one !== undefined);
    const found = answered.length > 0 ? await againstReference(quarry, answered, source.kind) : [];
    for (const [index, game] of games.entries()) {
      const answer = answers[index];
      if (answer) verdicts.set(game, found[answered.indexOf(answer)]);
      if (!game.refereed) continue;
      if (refereeCode === undefined)
        throw new Fault(say.hunting.generatorFailed({ reason: say.spec.noReferee() }));
      verdicts.set(game, await givenToReferee(quarry, game));
    }
    return verdicts;
  }

  const mayStopEarly = [...goldens.values()].some(staysOpen);
  return {
    assignment,
    workshop,
    source,
    showHidden,
    mayStopEarly,
    judge,
    close: () => built?.close(),
  };
}

/** Builds the programs and lends them to `use`. Nothing comes back if none builds. */
export async function withQuarry<Result>(
  { assignment, workshop }: Ground,
  programs: Program[],
  options: { lanes: number; seed: number },
  use: (quarry: Quarry) => Promise<Result>,
): Promise<Result | undefined> {
  const opened = await Promise.all(
    programs.map((program) => openExecutable(workshop, program, options)),
  );
  const [first, ...others] = opened.flatMap((one) => (isFailure(one) ? [] : [one]));
  if (!first) return undefined;
  const built: Built = [first, ...others];
  try {
    return await use(await quarryOf(assignment, workshop, built, options.seed));
  } finally {
    for (const executable of built) executable.close();
  }
}
