import { isDeepStrictEqual } from "node:util";
import { compareWith } from "../compare/compare.ts";
import { withCheckers } from "../grade/checker/judge.ts";
import { onlyCheckersJudge, refusedGoldens } from "../grade/checker/soundness.ts";
import { runTestCases } from "../grade/run-test-cases.ts";
import type { Counterexample, HuntGame, TurnCheck } from "../model/hunt.ts";
import type { FailedOutcome, Failure } from "../model/outcome.ts";
import { hasFailed, isAboutTyping, misspellingsOf } from "../model/outcome.ts";
import type { Evidence } from "../model/result.ts";
import type { TestCase } from "../model/test-case.ts";
import { distinctViews } from "../model/test-case.ts";
import { isDoubtful } from "../score/verdicts.ts";
import { spread } from "../support/collections.ts";
import type { RecordedGame } from "./oracle.ts";
import { CONTEXT_RUNS } from "./oracle.ts";
import { shortest, type Target, wouldCostPoints } from "./target.ts";

const DECIMAL = /\d+[.,]\d+/g;

/**
 * Whether the items differ only by one unit in a last decimal place, as when `float` and `double`
 * round a tie differently.
 */
function mayBeRounding({ items }: Failure): boolean {
  const [want = "", got = ""] = [items?.expected, items?.actual];
  const [wanted = [], given = []] = [want, got].map((text) => text.match(DECIMAL) ?? undefined);
  const unitsOf = (number = "") => Number(number.replace(/[.,]/, ""));
  return (
    want !== got &&
    want.replace(DECIMAL, "#") === got.replace(DECIMAL, "#") &&
    wanted.every((number, index) => Math.abs(unitsOf(number) - unitsOf(given[index])) <= 1)
  );
}

/** No scenario's id can start with a space. */
const idAt = (index: number): string => ` ${index}`;

type Origin = "generated" | "recombined";

/** The failure as a counterexample, if grading is sure of it and one of the `checks` charges it. */
function counterexampleOf(
  target: Target,
  game: HuntGame,
  kind: Origin,
  failed: FailedOutcome,
  checks: TurnCheck[],
): Counterexample | undefined {
  const { view, failure } = failed;
  if (isDoubtful(failed, target.usual.isUnreadable)) return undefined;
  if (kind === "recombined" && mayBeRounding(failure)) return undefined;
  const check = checks.find((one) => isDeepStrictEqual(one.view, view));
  if (!check || !wouldCostPoints(target, failure.cause, check.criterion)) return undefined;
  return {
    args: game.args,
    stdin: game.stdin,
    criterion: check.criterion,
    cause: failure.cause,
    evidence: failure.evidence,
    origin: { kind, game, view },
  };
}

/** Runs each game as a test case, exactly as grading would. A game that is not valid gets no entry. */
export async function againstReference(
  target: Target,
  recorded: RecordedGame[],
  kind: Origin,
): Promise<Map<RecordedGame, Counterexample | undefined>> {
  const { grader, built, usual } = target;
  const { spec, assignment } = grader;
  const wordingChecks = spec.criteria
    .filter(({ wording }) => wording)
    .map(({ id, view = spec.defaults.view }): TurnCheck => ({ criterion: id, view }));
  const all = recorded.map(
    ({ game, golden }, index): TestCase => ({
      ...game,
      id: idAt(index),
      hidden: false,
      golden,
      views: distinctViews(
        [
          ...game.checks.flat(),
          ...(onlyCheckersJudge(game.checks.flat()) ? [] : wordingChecks),
        ].map(({ view }) => view),
      ),
    }),
  );

  // A checker that does not accept the reference's output shows that the input is not valid.
  const invalid = await refusedGoldens(all, grader.runCheckers);
  const testCases = all.filter(({ id }) => !invalid.has(id));

  // The scenarios' runs are not checked again, but they help to find the program's prompts.
  const needsEveryPrompt = testCases.some(({ views }) =>
    views.some(({ name }) => name !== "custom"),
  );
  const known = needsEveryPrompt ? grader.testCases : spread(grader.testCases, CONTEXT_RUNS);
  const unchecked = known.map((testCase) => ({ ...testCase, views: [] }));
  const compare = withCheckers(
    compareWith([...unchecked, ...testCases], spec, assignment.views),
    grader.runCheckers,
  );
  // One game can pass in another order by chance, so only the scenarios decide whether to try that.
  const retypesInput = usual.outcomes.some(({ failure }) => isAboutTyping(failure));
  const { outcomes } = await runTestCases(
    testCases,
    built[0].executeUncached,
    (runs) => compare(new Map([...usual.runs, ...runs])),
    { retypesInput },
  );

  function failureIn({ game }: RecordedGame, id: string): Counterexample | undefined {
    const own = outcomes.filter(({ scenario }) => scenario === id);
    const checksAt = ({ turn }: Evidence) => game.checks[turn] ?? [];
    const found = [
      ...own
        .filter(hasFailed)
        .map((one) => counterexampleOf(target, game, kind, one, checksAt(one.failure.evidence))),
      ...own
        .flatMap((outcome) => misspellingsOf(outcome).slice(0, 1))
        .map((one) => counterexampleOf(target, game, kind, one, wordingChecks)),
    ].filter((one) => one !== undefined);
    // Between equally short failures, the criterion that the turn lists first is blamed.
    const rankOf = ({ evidence, criterion }: Counterexample) =>
      checksAt(evidence).findIndex((check) => check.criterion === criterion);
    return shortest(found.sort((a, b) => rankOf(a) - rankOf(b)));
  }
  return new Map(
    recorded.flatMap((one, index) =>
      invalid.has(idAt(index)) ? [] : [[one, failureIn(one, idAt(index))] as const],
    ),
  );
}
