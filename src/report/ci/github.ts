import { inertLines } from "../../support/inert.ts";
import type { ReportContext } from "../failure.ts";
import { submissionReport } from "../submission.ts";
import { annotationCommands, type Locate } from "./annotations.ts";
import type { TestSuite } from "./suite.ts";
import { jobSummary } from "./summary.ts";

export interface GithubContext extends ReportContext {
  /** Ends the part of the log in which no command is obeyed, so no student may guess it. */
  token: string;
  locate: Locate;
}

/** The step's log, and what to append to the files of its summary and its outputs. */
export function githubReport(suite: TestSuite, context: GithubContext) {
  const { title, token, locate } = context;
  const { grade, maxGrade, pending, final } = suite.result;
  const report = inertLines(submissionReport(suite.result, context, suite.closing).trimEnd());
  const outputs = { grade: grade ?? "", "max-grade": maxGrade, pending, final };
  return {
    log: [
      `::stop-commands::${token}`,
      ...report,
      `::${token}::`,
      ...annotationCommands(suite, title, locate),
    ].join("\n"),
    summary: jobSummary(suite, title, report),
    outputs: Object.entries(outputs)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(""),
  };
}
