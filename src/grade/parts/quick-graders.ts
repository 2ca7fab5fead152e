import type { CriterionResult } from "../../model/result.ts";
import { isNotRun } from "../../model/result.ts";
import { wholeOutput } from "../../model/run.ts";
import type { Criterion } from "../../model/spec.ts";
import type { TestCase } from "../../model/test-case.ts";
import { spread } from "../../support/collections.ts";
import { hashOf } from "../../support/hash.ts";
import { mean } from "../../support/numbers.ts";
import type { Grader } from "../context.ts";

const MOST_SCENARIOS = 50;
const SHORT_INPUT = 200;
/** A doubt counts for less than half a pass, so that doubts alone never place a file for sure. */
const DOUBT = 0.4;

/** A grader for some of a part's scenarios, with one criterion for each and nothing else. */
function narrowed(grader: Grader, testCases: TestCase[]): Grader {
  const criteria = testCases.flatMap(({ id, views }): Criterion[] => {
    const own = grader.spec.criteria
      .flatMap(({ checks, wording }) => (wording ? [] : checks))
      .find(({ scenario }) => scenario === id);
    const checks = views.slice(0, 1).map((view) => own ?? { scenario: id, view });
    return [
      { id, kind: "behaviour", points: 1, requires: [], wording: false, referee: false, checks },
    ];
  });
  const spec = { ...grader.spec, criteria, hasRubric: true };
  for (const key of ["levels", "referee", "pack"] as const) delete spec[key];
  const fingerprint = hashOf(grader.assignment.fingerprint, criteria);
  const assignment = { ...grader.assignment, spec, fingerprint, refereeCode: undefined };
  return { ...grader, spec, assignment, testCases };
}

/** The cheap ways to find out whether a program is meant for a part. */
export interface QuickGraders {
  /** One scenario. It is absent if the part has none that can tell. */
  first?: Grader;
  /** The scenarios, without the rubric. It is absent if a referee has a say. */
  all?: Grader;
  /** The public scenarios alone. */
  open: Grader;
}

export function quickGradersOf(grader: Grader): QuickGraders {
  const judged = grader.testCases.filter(({ views }) => views.length > 0);
  const open = narrowed(
    grader,
    judged.filter(({ hidden }) => !hidden),
  );
  if (grader.spec.referee) return { open };
  const rank = ({ golden, stdin, hidden }: TestCase) =>
    4 * Number(stdin.length > SHORT_INPUT) +
    2 * Number(hidden) +
    Number(!wholeOutput(golden).trim());
  const [first] = judged.toSorted((a, b) => rank(a) - rank(b));
  return {
    open,
    first: first && narrowed(grader, [first]),
    all: narrowed(grader, spread(judged, MOST_SCENARIOS)),
  };
}

function creditFor({ verdict, cause, passesSoFar }: CriterionResult): number {
  if (verdict === "pass" || passesSoFar || cause === "formatting") return 1;
  return verdict === "review" && !isNotRun(cause) ? DOUBT : 0;
}

/** The share of a part that a program does, from 0 to 1, whatever the points are. */
export function fitOf(criteria: CriterionResult[]): number {
  const judged = criteria.filter(
    ({ kind, verdict, passesSoFar, inspection }) =>
      kind === "behaviour" && !inspection && (verdict !== "withheld" || passesSoFar),
  );
  return judged.length > 0 ? mean(judged.map(creditFor)) : 0;
}

/**
 * Whether a program deserves the whole part after one scenario. A banner shows as one only by
 * recurring, so a single run that has the right line among others is good enough.
 */
export function isPromising(criteria: CriterionResult[]): boolean {
  return criteria.some((criterion) => {
    const { expected = "", actual = "", expectedMark, difference } = criterion.evidence ?? {};
    const line = expectedMark && expected.split("\n")[expectedMark.line]?.trim();
    const isThere = line && ` ${actual.replace(/\s+/g, " ")} `.includes(` ${line} `);
    return creditFor(criterion) > 0 || difference === "extra" || Boolean(isThere);
  });
}
