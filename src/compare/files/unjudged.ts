import type { Assignment } from "../../model/assignment.ts";
import { hasFailed } from "../../model/outcome.ts";
import { wholeOutput } from "../../model/run.ts";
import { testCasesOf } from "../../model/test-case.ts";
import { compareWith } from "../compare.ts";
import { asRun, fileGroupsOf } from "./groups.ts";

/** The names of the written files whose content no view reads, so that an empty one would pass. */
export function unjudgedFiles({ spec, goldens, views }: Assignment): string[] {
  const judged = testCasesOf(spec, goldens).filter((one) => one.views.length > 0);
  const empty = asRun({ name: "", kind: "file", raw: "" });
  const unread = fileGroupsOf(judged, spec).filter(({ cases, rules }) => {
    if (cases.every(({ golden }) => wholeOutput(golden).trim() === "")) return false;
    const compare = compareWith(cases, { ...spec, ...rules }, views);
    return !compare(new Map(cases.map(({ id }) => [id, empty]))).some(hasFailed);
  });
  return [...new Set(unread.flatMap(({ names }) => [...names.values()]))];
}
