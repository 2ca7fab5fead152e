import { isDeepStrictEqual } from "node:util";
import { type Failed, hasFailed, type Judged, judgeFor } from "../compare/compare.ts";
import { runTrial } from "../grade/run-test-cases.ts";
import type { Counterexample, HuntGame } from "../model/hunt.ts";
import type { Assignment, Check, Criterion } from "../model/spec.ts";
import { misspelling, ruleOn } from "../score/verdicts.ts";
import { spread } from "../support/collections.ts";
import { type Answered, CONTEXT_RUNS } from "./oracle.ts";
import { counts, shortest, type Target } from "./target.ts";

const DECIMAL = /\d+[.,]\d+/g;

/** The same but for one unit in some last decimal place, as when `float` and `double` break a tie. */
function mayBeRounding({ outcome: { difference } }: Failed): boolean {
  const [want = "", got = ""] = [difference?.expected?.key, difference?.actual?.key];
  const [wanted = [], given = []] = [want, got].map((text) => text.match(DECIMAL) ?? undefined);
  const unitsOf = (number = "") => Number(number.replace(/[.,]/, ""));
  return (
    want !== got &&
    want.replace(DECIMAL, "#") === got.replace(DECIMAL, "#") &&
    wanted.every((number, index) => Math.abs(unitsOf(number) - unitsOf(given[index])) <= 1)
  );
}

function failureIn(
  target: Target,
  game: HuntGame,
  judged: Judged,
  kind: "generated" | "recombined",
  spelling?: Criterion,
): Counterexample | undefined {
  const { view } = judged.check;
  const [failed] = spelling ? misspelling(judged) : [judged].filter(hasFailed);
  if (!failed || (kind === "recombined" && mayBeRounding(failed))) return undefined;
  const { verdict, cause, evidence } = ruleOn(
    [failed],
    target.assignment.spec,
    target.usual.unreadable,
  );
  if (verdict !== "fail" || !cause || !evidence) return undefined;
  const due = spelling ? [{ criterion: spelling.id, view }] : (game.checks[evidence.turn] ?? []);
  const charge = due.find((one) => isDeepStrictEqual(one.view, view));
  if (!charge || !counts(target, cause, charge.criterion)) return undefined;
  const { args, stdin } = game;
  return {
    args,
    stdin,
    criterion: charge.criterion,
    cause,
    evidence,
    origin: { kind, game, view },
  };
}

/** Plays the games as scenarios, with every second look that grading gives. One answer for each. */
export async function againstReference(
  target: Target,
  answered: Answered[],
  kind: "generated" | "recombined",
): Promise<(Counterexample | undefined)[]> {
  const { assignment, built, usual } = target;
  const { spec } = assignment;
  const wordings = spec.criteria.filter(({ wording }) => wording);
  const plans = answered.map(({ game, golden }, index) => {
    // No scenario's id can start with a space.
    const id = ` ${index}`;
    const views = new Map(game.checks.flat().map(({ view }) => [JSON.stringify(view), view]));
    const checks = new Map<Check, Criterion | undefined>([
      ...Array.from(views.values(), (view) => [{ scenario: id, view }, undefined] as const),
      ...wordings.map(
        (one) => [{ scenario: id, view: one.view ?? spec.defaults.view }, one] as const,
      ),
    ]);
    return { game, golden, checks, scenario: { ...game, id, hidden: false } };
  });
  const checks = plans.flatMap((plan) => [...plan.checks.keys()]);
  const needsEveryPrompt = checks.some(({ view }) => view.name !== "custom");
  const context = needsEveryPrompt ? spec.scenarios : spread(spec.scenarios, CONTEXT_RUNS);
  const extended: Assignment = {
    ...assignment,
    spec: {
      ...spec,
      scenarios: [...context, ...plans.map(({ scenario }) => scenario)],
      criteria: [
        {
          id: "",
          kind: "behaviour",
          points: 1,
          requires: [],
          wording: false,
          referee: false,
          checks,
        },
      ],
    },
    goldens: new Map([
      ...[...assignment.goldens].filter(([id]) => context.some((one) => one.id === id)),
      ...plans.map(({ scenario, golden }) => [scenario.id, golden] as const),
    ]),
  };
  const judge = judgeFor(extended);
  const { judged } = await runTrial(
    extended,
    (runs) => judge(new Map([...usual.trial.transcripts, ...runs])),
    { execute: built[0].executeUncached },
  );
  return plans.map((plan) => {
    const found = Array.from(plan.checks, ([check, spelling]) => {
      const own = judged.get(check);
      return own && failureIn(target, plan.game, own, kind, spelling);
    });
    const rankOf = (one?: Counterexample) =>
      plan.game.checks[one?.evidence.turn ?? 0]?.findIndex(
        ({ criterion }) => criterion === one?.criterion,
      ) ?? 0;
    return shortest(found.sort((a, b) => rankOf(a) - rankOf(b)));
  });
}
