import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { repositoryPath } from "../api/repository-path.ts";
import { say } from "../messages/index.ts";
import type { CiFormat } from "../model/formats.ts";
import type { SubmissionResult } from "../model/result.ts";
import {
  CLASSROOM_VARIABLES,
  classroom50Outputs,
  classroom50Result,
} from "../report/ci/classroom50.ts";
import { githubReport } from "../report/ci/github.ts";
import { gradescopeResults } from "../report/ci/gradescope.ts";
import { type SuiteContext, suiteOf } from "../report/ci/suite.ts";
import { markdownSummary, RELEASE_BODY } from "../report/ci/summary.ts";
import { tapReport } from "../report/ci/tap.ts";
import type { CheckCommand } from "../report/failure.ts";
import { PLAIN_STYLE } from "../report/terminal.ts";
import { messageOf } from "../support/fault.ts";
import { writeAtomically } from "../support/files.ts";
import { inLanguage } from "../support/language.ts";
import { print, printJson, warn } from "./terminal.ts";

export interface CiContext {
  assignment: string;
  title: string;
  checkCommand: CheckCommand;
  /**
   * Present under `check`. It holds the submission's path as typed, the passing grade and the exit
   * status.
   */
  checked?: { path: string; minGrade?: number; status: number };
  /** What Gradescope may show before grades are published, if there are hidden tests. */
  publicResult?: SubmissionResult;
}

const RELEASE_FILE = "release-body.md";

const warning = (text: string): void => warn(say.authoring.warning({ text }));

/** A failed write is only a warning, because the grade is also on stdout. */
function tryWriting(name: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    warning(say.ci.unwritable({ name, reason: messageOf(error) }));
  }
}

function appendTo(name: string, text: string): void {
  const path = process.env[name];
  if (path) tryWriting(name, () => appendFileSync(path, text));
}

function printGithub(result: SubmissionResult, context: SuiteContext, submission = "."): void {
  const { log, summary, outputs } = githubReport(suiteOf(result, context), {
    ...context,
    token: randomBytes(16).toString("hex"),
    locate: (file) => repositoryPath(submission, file),
  });
  print(log);
  appendTo("GITHUB_STEP_SUMMARY", summary);
  appendTo("GITHUB_OUTPUT", outputs);
}

/** Without these, Classroom 50 shows a student only the tests' names and scores. */
function writeClassroomFeedback(result: SubmissionResult, context: SuiteContext): void {
  const suite = suiteOf(result, context);
  const body = markdownSummary(suite, context, RELEASE_BODY);
  // The student's repository may hold a link of this name, which is replaced and not followed.
  tryWriting(RELEASE_FILE, () => writeAtomically(RELEASE_FILE, body));
  if (result.grade !== null) appendTo("GITHUB_OUTPUT", classroom50Outputs(suite));
}

function printClassroom50(result: SubmissionResult, context: SuiteContext): void {
  const { env } = process;
  printJson(inLanguage("en", () => classroom50Result(suiteOf(result, context), env, new Date())));
  const names = CLASSROOM_VARIABLES.filter((name) => !env[name]);
  if (names.length > 0) warning(say.ci.outsideClassroom({ names }));
  else writeClassroomFeedback(result, context);
}

/** Prints results that are already filtered for their audience. */
export async function printForCi(
  format: CiFormat,
  results: Iterable<SubmissionResult>,
  { assignment, title, checkCommand, checked, publicResult }: CiContext,
): Promise<void> {
  const context = { title, checkCommand, style: PLAIN_STYLE, gate: checked };
  const suites = () => Array.from(results, (result) => suiteOf(result, context));
  if (format === "tap") return print(inLanguage("en", () => tapReport(suites(), !checked)));
  if (format === "junit") {
    const { junitReport } = await import("../report/ci/junit.ts");
    return print(inLanguage("en", () => junitReport(assignment, suites())));
  }
  for (const result of results) {
    if (format === "github") printGithub(result, context, checked?.path);
    else if (format === "gradescope")
      printJson(
        gradescopeResults(
          suiteOf(result, context),
          publicResult && suiteOf(publicResult, { ...context, gate: undefined }),
        ),
      );
    else printClassroom50(result, context);
  }
}
