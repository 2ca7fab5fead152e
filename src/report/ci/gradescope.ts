import { say } from "../../messages/index.ts";
import { hundredths } from "../../support/numbers.ts";
import { bodyOf, type CriterionCase, labelOf, type TestSuite } from "./suite.ts";

/** The default for `output` renders HTML. */
const DISPLAY = {
  output_format: "text",
  test_output_format: "text",
  test_name_format: "text",
  visibility: "visible",
  stdout_visibility: "hidden",
};

/** Gradescope has no third status, so what neither passed nor failed gets none, nor a maximum. */
function scoreOf({ outcome, criterion: { earned, points } }: CriterionCase) {
  const score = hundredths(earned);
  if (outcome === "undecided" || points === 0)
    return outcome === "passed" ? { status: "passed" } : score > 0 ? { score } : {};
  const isLoss = outcome === "failed" || outcome === "tolerated";
  return { score, max_score: hundredths(points), status: isLoss ? "failed" : "passed" };
}

function testOf(one: CriterionCase) {
  const { criterion } = one;
  return {
    name: labelOf(one),
    ...scoreOf(one),
    output: bodyOf(one),
    extra_data: { id: criterion.id, verdict: criterion.verdict },
  };
}

/** An error's cause goes to stderr, which only the instructor sees. */
export function gradescopeResults({ result, cases, notes, closing }: TestSuite) {
  const { grade, maxGrade, pending, final } = result;
  if (grade === null) return { output: say.ci.notAZero(), ...DISPLAY, tests: [] };
  return {
    score: grade,
    output: [...closing, ...notes].join("\n"),
    ...DISPLAY,
    extra_data: { maxGrade, pending, final },
    tests: cases.map(testOf),
  };
}
