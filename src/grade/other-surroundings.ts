import { isBinaryFile } from "../compare/files/content.ts";
import type { Executable, RunRequest } from "../execute/runner.ts";
import type { Outcome } from "../model/outcome.ts";
import { gravityOf } from "../model/outcome.ts";
import type { Run } from "../model/run.ts";
import type { TestCase } from "../model/test-case.ts";
import { groupBy } from "../support/collections.ts";
import { HashedFile } from "../support/hashed-file.ts";
import type { Judge } from "./checker/judge.ts";
import { executeById } from "./run-requests.ts";

const BOM = "\xef\xbb\xbf";

/** Whether a text file has CRLF line endings or a BOM, which not every way of reading it hides. */
export const hasWindowsMarks = (file: HashedFile): boolean =>
  (file.content.includes("\r\n") || file.content.toString("latin1", 0, BOM.length) === BOM) &&
  !isBinaryFile(file);

function withoutWindowsMarks(file: HashedFile): HashedFile {
  if (!hasWindowsMarks(file)) return file;
  const bytes = file.content.toString("latin1").replaceAll("\r\n", "\n");
  const start = bytes.startsWith(BOM) ? BOM.length : 0;
  return new HashedFile(file.path, Buffer.from(bytes.slice(start), "latin1"));
}

/** Each gives another request that a scenario may fairly mean, if there is one. */
const VARIATIONS: ((request: RunRequest, testCase: TestCase) => RunRequest | undefined)[] = [
  // A program that makes a file's folder itself may fail because the folder is already there.
  (request) =>
    request.writes?.some((name) => name.includes("/"))
      ? { ...request, makesFolders: true }
      : undefined,
  // On Windows, a C program never sees the carriage returns of a text file.
  (request, { views }) =>
    request.files?.some(hasWindowsMarks) && views.every(({ name }) => name !== "exact")
      ? { ...request, files: request.files.map(withoutWindowsMarks) }
      : undefined,
];

function gravities(outcomes: Outcome[]): (id: string) => number {
  const byScenario = groupBy(outcomes, ({ scenario }) => scenario);
  return (id) =>
    (byScenario.get(id) ?? []).reduce((sum, { failure }) => sum + gravityOf(failure), 0);
}

/**
 * Runs failing test cases again with their files laid out in another way. Where that goes better,
 * it replaces the request and the run. Returns the outcomes as they then stand.
 */
export async function inOtherSurroundings(
  testCases: TestCase[],
  results: { requests: Map<string, RunRequest>; runs: Map<string, Run>; outcomes: Outcome[] },
  execute: Executable["execute"],
  compare: Judge,
): Promise<Outcome[]> {
  const { requests, runs } = results;
  let { outcomes } = results;
  const withFiles = testCases.filter(({ files, writes }) => files || writes);
  for (const vary of withFiles.length > 0 ? VARIATIONS : []) {
    const before = gravities(outcomes);
    const varied = new Map(
      withFiles.flatMap((testCase) => {
        const request = requests.get(testCase.id);
        const other = request && before(testCase.id) > 0 && vary(request, testCase);
        return other ? [[testCase.id, other] as const] : [];
      }),
    );
    if (varied.size === 0) continue;
    const again = await executeById(execute, varied);
    const after = gravities(await compare(new Map([...runs, ...again])));
    for (const [id, run] of again) {
      const request = varied.get(id);
      if (!request || after(id) >= before(id)) continue;
      runs.set(id, run);
      requests.set(id, request);
    }
    outcomes = await compare(runs);
  }
  return outcomes;
}
