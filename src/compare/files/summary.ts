import type { AnswerRule } from "../../model/answer-rule.ts";
import { filesIn } from "../../model/files.ts";
import type { Golden } from "../../model/golden.ts";
import type { RequirementSummary } from "../../model/recording.ts";
import type { Spec } from "../../model/spec.ts";
import { testCasesOf } from "../../model/test-case.ts";
import { uniqueIds } from "../../support/collections.ts";
import { sum } from "../../support/numbers.ts";
import { summarize } from "../summary.ts";
import { fileGroupsOf } from "./groups.ts";

type Lines = Exclude<keyof RequirementSummary, "figures" | "inferred" | "written">;

/** Rules inferred apart may share an id or a line, and a spec can declare each only once. */
function withOwnIds(rules: AnswerRule[]): AnswerRule[] {
  const unique = uniqueIds();
  const distinct = new Map(rules.map((rule) => [rule.line, rule]));
  return Array.from(distinct.values(), (rule) => ({ ...rule, id: unique(rule.id) }));
}

/** Sums up what the goldens require of a program's output and of its files. */
export function summarizeWithFiles(
  spec: Spec,
  goldens: ReadonlyMap<string, Golden>,
): RequirementSummary | undefined {
  const ofOutput = summarize(spec, goldens);
  const written = [...goldens.values()].flatMap(filesIn).map(({ name }) => name);
  const judgesMore = spec.scenarios.filter(({ writes, alsoJudge }) => writes || alsoJudge);
  if (!ofOutput || judgesMore.length === 0) return ofOutput;

  const groups = fileGroupsOf(testCasesOf(spec, goldens), spec);
  const ofFiles = groups.flatMap(
    ({ cases, rules }) =>
      summarize(
        { ...spec, ...rules, scenarios: cases },
        new Map(cases.map(({ id, golden }) => [id, golden])),
      ) ?? [],
  );
  const all = [ofOutput, ...ofFiles];
  const joined = (key: Lines) => [...new Set(all.flatMap((summary) => summary[key]))];
  const inFiles = new Set(groups.flatMap(({ rules }) => rules.answers?.map(({ id }) => id) ?? []));
  return {
    answers: joined("answers"),
    figures: sum(all.map(({ figures }) => figures)),
    presentation: joined("presentation"),
    doubtful: joined("doubtful"),
    inferred: ofOutput.inferred && withOwnIds(all.flatMap(({ inferred = [] }) => inferred)),
    unanswered: ofOutput.unanswered.filter((id) => !judgesMore.some((one) => one.id === id)),
    undeclared: joined("undeclared"),
    unseenByNumbers: joined("unseenByNumbers"),
    neverGiven: ofOutput.neverGiven.filter((id) => !inFiles.has(id)),
    ...(written.length > 0 && { written: [...new Set(written)] }),
  };
}
