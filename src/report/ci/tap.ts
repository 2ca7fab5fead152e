import { stringify } from "yaml";
import { say } from "../../messages/index.ts";
import { inert } from "../../support/inert.ts";
import { hundredths } from "../../support/numbers.ts";
import { type Case, gatedCases, type TestStatus, type TestSuite } from "./suite.ts";

const TEST_POINTS: Record<TestStatus, [status: string, directive?: string]> = {
  passed: ["ok"],
  failed: ["not ok"],
  error: ["not ok"],
  tolerated: ["not ok", "TODO"],
  harmless: ["not ok", "TODO"],
  undecided: ["ok", "SKIP"],
};

/** A line that ends in a brace would open a subtest. */
const escaped = (text: string): string => text.replace(/[\\#]/g, "\\$&").replace(/\{\s*$/, "｛");

function diagnostics({ outcome, reason, details, criterion }: Case) {
  const facts = {
    message: reason,
    verdict: criterion?.verdict,
    earned: criterion && outcome !== "error" ? hundredths(criterion.earned) : undefined,
    points: criterion && hundredths(criterion.points),
    details: details.length > 0 ? `${details.join("\n")}\n` : undefined,
  };
  const block = stringify(facts, { lineWidth: 0, blockQuote: "literal" }).slice(0, -1);
  return ["---", ...block.split("\n"), "..."].map((line) => `  ${line}`);
}

/** In a class, each test is named after its submission too. */
export function tapReport(suites: TestSuite[], isClass: boolean): string {
  let count = 0;
  const lines = suites.flatMap((suite) => {
    const prefix = isClass ? `${inert(suite.result.id)}: ` : "";
    const tests = gatedCases(suite).flatMap((one) => {
      const [status, directive] = TEST_POINTS[one.outcome];
      const line = `${status} ${++count} - ${escaped(prefix + one.name)}`;
      return [
        directive ? `${line} # ${directive} ${escaped(one.reason)}` : line,
        ...(one.outcome === "passed" ? [] : diagnostics(one)),
      ];
    });
    // Indented, so that no student's text can start a "# Subtest".
    const comments = [...suite.notes, ...suite.closing].map((line) => `#  ${prefix}${line}`);
    return [...tests, ...comments];
  });
  // TAP's only way to tell a broken harness from failed tests. It comes last, so it hides nothing.
  const isBroken = suites.some(({ result }) => result.grade === null);
  const ending = isBroken ? [`Bail out! ${say.ci.notGraded()}`] : [];
  return ["TAP version 14", `1..${count}`, ...lines, ...ending].join("\n");
}
