import { RESULTS_VERSION, type SubmissionResult } from "../model/result.ts";

/** results.json in parts, so that a large class is never one string. */
export function* resultsJson(
  assignment: string,
  submissions: Iterable<SubmissionResult>,
): Generator<string> {
  yield `{\n  "version": ${RESULTS_VERSION},\n  "assignment": ${JSON.stringify(assignment)},\n  "submissions": [`;
  let separator = "\n";
  for (const submission of submissions) {
    yield `${separator}    ${JSON.stringify(submission, null, 2).replaceAll("\n", "\n    ")}`;
    separator = ",\n";
  }
  yield "\n  ]\n}\n";
}
