import { LIMIT_RANGES, MOST_POINTS } from "../assignment/schema.ts";
import { DEFAULT_TOTAL } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import type { Limits } from "../model/run.ts";
import { Fault } from "../support/fault.ts";
import { clamp, hundredths, sum } from "../support/numbers.ts";
import { idMaker } from "./names.ts";
import { about, type ImportNote, mergeNotes, note } from "./notes.ts";
import type { Goal, ImportedSuite, Test } from "./suite.ts";

const MOST_TESTS = 2000;
const DEFAULT_OUTPUT_MEGABYTES = 1;

/** A suite with the ids, points and limits that its spec will have. */
export interface Plan extends Pick<ImportedSuite, "files"> {
  tests: Map<string, Test & { goal: Goal; limits: Partial<Limits> }>;
  /** Empty if the spec needs no rubric, because every test is worth the same. */
  rubric: Map<Goal, { id: string; points: number }>;
  total: number;
  notes: ImportNote[];
}

function limitsOf(test: Test, notes: ImportNote[]): Partial<Limits> {
  const wanted = { ...test.limits };
  // A correct answer must never exceed the output limit, even with extra spaces in it.
  const needed = (2 * Buffer.byteLength(test.output)) / 2 ** 20;
  if (needed > (wanted.output ?? DEFAULT_OUTPUT_MEGABYTES)) wanted.output = Math.ceil(needed);
  const limits: Partial<Limits> = {};
  for (const limit of Object.keys(LIMIT_RANGES) as (keyof typeof LIMIT_RANGES)[]) {
    const value = wanted[limit];
    if (value === undefined) continue;
    const used = clamp(value, LIMIT_RANGES[limit][0], LIMIT_RANGES[limit][1]);
    if (used !== value) notes.push(note("limit-range", { limit, wanted: value, used }));
    limits[limit] = used;
  }
  return limits;
}

function rubricOf(goals: Goal[], hasPoints: boolean): Plan["rubric"] {
  const idOf = idMaker();
  return new Map(
    goals.map((goal) => {
      const points = hasPoints ? (goal.points ?? 0) : DEFAULT_TOTAL / goals.length;
      if (points > MOST_POINTS)
        throw new Fault(say.importing.badValue({ place: goal.name, key: "points", value: points }));
      return [goal, { id: idOf(goal.name), points }];
    }),
  );
}

export function planOf(suite: ImportedSuite): Plan {
  if (suite.tests.length > MOST_TESTS)
    throw new Fault(say.importing.tooManyTests({ tests: suite.tests.length, most: MOST_TESTS }));
  const idOf = idMaker();
  const notes = [...suite.notes];
  const tests: Plan["tests"] = new Map(
    suite.tests.map((test) => [
      idOf(test.name),
      { ...test, goal: test.goal ?? { name: test.name }, limits: limitsOf(test, notes) },
    ]),
  );
  const goals = [...new Set([...tests.values()].map(({ goal }) => goal))];
  const kept = hundredths(sum(goals.map(({ points = 0 }) => points)));
  const source = hundredths(suite.sourcePoints ?? 0);
  if (source > kept) notes.push(note("points-lost", { source, kept }));
  const needsRubric = kept > 0 || goals.length < tests.size || goals.some(({ hint }) => hint);
  const caveats = [...tests].flatMap(([id, test]) => test.caveats.map((one) => about(id, one)));
  return {
    tests,
    files: suite.files,
    rubric: rubricOf(needsRubric ? goals : [], kept > 0),
    total: kept || DEFAULT_TOTAL,
    notes: mergeNotes([...caveats, ...notes]),
  };
}
