import type { RulingRequest } from "../../compare/checker/match.ts";
import { type Offer, returnedBy, withoutPrompts } from "../../compare/checker/offers.ts";
import type { Compare } from "../../compare/outcome.ts";
import type { Ruling } from "../../model/checker.ts";
import { filesIn } from "../../model/files.ts";
import type { Outcome } from "../../model/outcome.ts";
import { type Run, wholeOutput } from "../../model/run.ts";
import type { TestCase } from "../../model/test-case.ts";
import { viewKey } from "../../model/test-case.ts";
import { required } from "../../support/required.ts";
import { breakdownFault } from "./faults.ts";
import type { RunCheckers } from "./run.ts";

type Asked = Pick<RulingRequest, "testCase" | "view">;

/**
 * The expected output that each checker gets. It has no prompts if the checker accepts it so. It has
 * the same form for every submission, since a checker may measure the output against it.
 */
export async function expectedFor(asked: Asked[], run: RunCheckers): Promise<string[]> {
  const forms = asked.map(({ testCase: scenario, view }) => {
    const returned = returnedBy(scenario.golden);
    const whole = returned ?? wholeOutput(scenario.golden);
    const bare = returned || view.verbatim ? whole : withoutPrompts(scenario.golden);
    return {
      scenario,
      view,
      written: filesIn(scenario.golden),
      whole,
      expected: bare,
      output: bare,
    };
  });
  const prompted = forms.filter(({ whole, expected }) => whole !== expected);
  const rulings = await run(prompted);
  const needsPrompts = new Set(prompted.filter((_, index) => rulings[index]?.kind !== "accepted"));
  return forms.map((form) => (needsPrompts.has(form) ? form.whole : form.expected));
}

/**
 * The form whose ruling stands if none is accepted. The others hold text that the checker was not
 * written for, so neither a refusal nor a breakdown on them says anything about the answer.
 */
function decisiveAmong(offers: Offer[], wantsPrompts: boolean): Offer | undefined {
  const byLength = offers
    .filter(({ doubt }) => doubt === undefined)
    .sort((a, b) => a.text.length - b.text.length);
  return byLength.at(wantsPrompts ? -1 : 0);
}

/** Gives the checker each form of an output in turn, until it accepts one. */
async function rule(questions: RulingRequest[], run: RunCheckers): Promise<Ruling[]> {
  const forms = await expectedFor(questions, run);
  const all = questions.map(({ testCase, view, written, offers: offersOf }, index) => {
    const [expected, offers] = [required(forms[index], "an expected output"), offersOf()];
    const wantsPrompts = offers.length > 1 && expected !== withoutPrompts(testCase.golden);
    return {
      input: { scenario: testCase, view, written, expected },
      offers,
      decisive: decisiveAmong(offers, wantsPrompts),
      ruling: undefined as Ruling | undefined,
    };
  });
  for (let round = 0; ; round++) {
    const open = all.flatMap((one) => {
      const offer = one.offers[round];
      return offer && one.ruling?.kind !== "accepted" ? { one, offer } : [];
    });
    if (open.length === 0) return all.map(({ ruling }) => required(ruling, "a ruling"));
    const rulings = await run(open.map(({ one, offer }) => ({ ...one.input, output: offer.text })));
    for (const [index, { one, offer }] of open.entries()) {
      const ruling = required(rulings[index], "a ruling");
      if (ruling.kind === "accepted") one.ruling = { ...ruling, without: offer.doubt };
      else if (offer === one.decisive) one.ruling = ruling;
    }
  }
}

/**
 * Compares runs of which checkers may judge some. Which part of a run counts depends on whether an
 * earlier part was right, so the comparison is repeated until it has every ruling that it asks for.
 */
async function compareWithCheckers(
  compare: Compare,
  runs: ReadonlyMap<string, Run>,
  run: RunCheckers,
): Promise<Outcome[]> {
  const known = new Map<string, Ruling>();
  for (;;) {
    const open = new Map<string, RulingRequest>();
    const outcomes = compare(runs, (question) => {
      const key = `${question.turns} ${viewKey(question.view)} ${question.testCase.id}`;
      if (!known.has(key)) open.set(key, question);
      return known.get(key) ?? { kind: "accepted" };
    });
    const rulings = await rule([...open.values()], run);
    if (rulings.every((one) => one.kind === "accepted" && one.without === undefined))
      return outcomes;
    for (const [index, key] of [...open.keys()].entries())
      known.set(key, required(rulings[index], "a ruling"));
  }
}

/** Compares as `Compare` does, and runs the checkers that it needs. */
export type Judge = (runs: ReadonlyMap<string, Run>) => Outcome[] | Promise<Outcome[]>;

export const withCheckers =
  (compare: Compare, run: RunCheckers): Judge =>
  (runs) =>
    compareWithCheckers(compare, runs, run);

/** Throws if an outcome failed only because its checker did. A public one is named first. */
export function requireRulings(outcomes: Outcome[], testCases: TestCase[]): void {
  const broken = new Map(
    outcomes.flatMap(({ scenario, failure }) =>
      failure?.breakdown ? [[scenario, failure.breakdown] as const] : [],
    ),
  );
  const unjudged = testCases.filter(({ id }) => broken.has(id));
  const first = unjudged.find(({ hidden }) => !hidden) ?? unjudged[0];
  if (first) throw breakdownFault(required(broken.get(first.id), "a breakdown"), first);
}
