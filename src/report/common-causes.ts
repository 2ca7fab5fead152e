import { say } from "../messages/index.ts";
import type { SourceProblem } from "../model/finding.ts";
import { resultsByPart } from "../model/parts.ts";
import type { Cause, CriterionResult, Evidence, SubmissionResult } from "../model/result.ts";
import { isNotRun } from "../model/result.ts";
import { groupBy } from "../support/collections.ts";
import { findingAdvice, findingSentence, problemPhrase } from "./findings.ts";
import { inspectionHeadline } from "./inspection.ts";
import { explanation, headline, sourcePhrase } from "./phrases.ts";
import { highlightedLines } from "./root-causes.ts";

/** One way of failing one criterion. */
export interface Symptom {
  key: string;
  /** Absent if the whole submission failed, as when it does not build. */
  criterion?: string;
  /** The part of a list that failed as a whole. */
  part?: string;
  /** Only symptoms of the same family can be merged into one cause. */
  family: string;
  /** What a wrong board has in common whether a golden or the referee judged it. */
  looseKey?: string;
  isByReferee?: boolean;
  headline: string;
  detail: string;
}

export interface CommonCause {
  symptoms: Pick<Symptom, "criterion" | "part" | "headline" | "detail">[];
  /** The students who have these symptoms, as indexes into the list given to `commonCauses`. */
  members: number[];
}

const fold = (text = ""): string =>
  text
    .normalize("NFD")
    .replace(/\p{M}|\s|[!:]/gu, "")
    .toLowerCase();

const withoutNumbers = (text = ""): string => text.replace(/\d+/g, "#");

/** What made a program crash, without the names and numbers that are each student's own. */
function faultOf({ finding, ending }: Evidence): string | undefined {
  if (!finding || ending.kind !== "crash") return undefined;
  const { problem } = finding;
  if (!("message" in problem) || problem.kind === "warning") return problem.kind;
  return /^[\w.]+(Error|Exception)\b/.exec(problem.message)?.[0] ?? withoutNumbers(problem.message);
}

/** Names the bug in a few words, for a reader who does not see the output. */
function bugPhrase(cause: Cause, evidence: Evidence): string {
  const { finding, cell, referee, difference, wrongAnswer } = evidence;
  if (finding && cause === "crash") return problemPhrase(finding.problem);
  const [expected, actual] = highlightedLines(evidence);
  if ((cause === "wrong-output" || cause === "formatting") && !cell && !referee) {
    if (difference === "different" && actual) return say.page.answered({ expected, actual });
    if (difference === "missing" && expected && !wrongAnswer) return say.page.lacks({ expected });
    if (difference === "extra" && actual) return say.page.adds({ actual });
  }
  return explanation(cause, evidence).join(" ");
}

/** The names of variables differ between students. */
function withoutNames(problem: SourceProblem): SourceProblem {
  if ("access" in problem) return { kind: "overrun", access: problem.access };
  if (!("message" in problem)) return problem;
  return { ...problem, message: problem.message.replace(/‘[^’]*’|\d+/g, "…") };
}

function symptomOf({
  id,
  verdict,
  cause,
  evidence,
  source,
  inspection,
  partial,
}: CriterionResult): Symptom[] {
  if (inspection) {
    const problem = inspection.found[0]?.problem;
    const said = problem && findingSentence({ problem: withoutNames(problem) });
    const key = JSON.stringify([id, verdict, said]);
    const headline = inspection.doubt || !said ? inspectionHeadline(inspection) : said;
    return [{ key, criterion: id, family: key, headline, detail: "" }];
  }
  if (source) {
    // Other phrases name a file and a line, or a count, which differ between students.
    const { forbidden, count } = source;
    const said =
      count === 0 ? sourcePhrase(source) : (forbidden ? say.page.forbidden : say.page.tooFew)();
    const key = JSON.stringify([id, said]);
    return [{ key, criterion: id, family: key, headline: said ?? "", detail: "" }];
  }
  if (!cause || !evidence) return [];
  const { scenario, turn, cell, answer, difference, referee, file, status } = evidence;
  const what = referee
    ? withoutNumbers(referee.message)
    : [
        scenario,
        // Python and C spell one wrong value differently.
        evidence.call?.actual && [evidence.call.actual.kind, fold(evidence.actual)],
        file ? [file.name, file.absent?.kind] : (status ?? turn),
        cause === "wrong-output" &&
          (cell ?? [difference, fold(answer), evidence.checker?.teamMessage]),
      ];
  return [
    {
      // A group gets one mark, so under `partial` its members must have earned the same.
      key: JSON.stringify([
        id,
        cause,
        what,
        cause === "crash" && faultOf(evidence),
        partial?.share,
      ]),
      criterion: id,
      family: verdict,
      headline: headline(cause, evidence),
      detail: bugPhrase(cause, evidence),
      looseKey:
        cell && JSON.stringify([id, cause, withoutNumbers(`${cell.expected} ${cell.actual}`)]),
      isByReferee: referee !== undefined,
    },
  ];
}

export const symptomsOf = (result: SubmissionResult): Symptom[] =>
  resultsByPart(result).flatMap(symptomsOfProgram);

function symptomsOfProgram({ criteria, notes }: SubmissionResult): Symptom[] {
  const notRun = criteria.find(({ cause }) => isNotRun(cause));
  if (!notRun?.cause)
    return criteria
      .filter(({ verdict, earned, points }) => verdict === "fail" && earned < points)
      .flatMap(symptomOf);
  const [finding] = notes.flatMap((note) => (note.kind === "build-failed" && note.finding) || []);
  const detail = (finding && findingAdvice(finding)) ?? "";
  const { part } = notRun;
  const key = JSON.stringify([part, notRun.cause, notRun.verdict, detail]);
  return [{ key, family: key, part, headline: say.runs.causes[notRun.cause](), detail }];
}

interface Cluster extends CommonCause {
  family: string;
}

/**
 * Returns smaller clusters that together have exactly the members of `whole`, or none. If there are
 * such clusters, `whole` is just different bugs that happen to give the same wrong answer.
 */
function partsOf(whole: Cluster, clusters: Cluster[]): Cluster[] {
  const left = new Set(whole.members);
  const parts = clusters.filter(({ family, members }) => {
    const fits =
      family === whole.family &&
      members.length > 1 &&
      members.length < whole.members.length &&
      members.every((member) => left.has(member));
    if (fits) for (const member of members) left.delete(member);
    return fits;
  });
  return left.size === 0 ? parts : [];
}

/**
 * A referee plays other games than the scenarios, so its failures never match theirs turn for turn.
 * One is taken for the scenarios' failure that it is like, if there is only one such.
 */
function sameAsScenarios(symptoms: Symptom[]): (symptom: Symptom) => Symptom {
  const alike = groupBy(
    symptoms.filter(({ looseKey, isByReferee }) => looseKey && !isByReferee),
    ({ looseKey }) => looseKey,
  );
  const matches = new Map(
    [...alike].flatMap(([looseKey, [first, ...others]]) =>
      others.every(({ key }) => key === first.key) ? [[looseKey, first]] : [],
    ),
  );
  return (symptom) => (symptom.isByReferee && matches.get(symptom.looseKey)) || symptom;
}

/**
 * Groups the students who fail in the same way at the same turn. Symptoms that exactly the same
 * students have count as one cause. `symptoms` has one list for each student.
 */
export function commonCauses(symptoms: Symptom[][]): CommonCause[] {
  const matched = sameAsScenarios(symptoms.flat());
  const all = symptoms.flatMap((own, member) =>
    own.map((one) => ({ symptom: matched(one), member })),
  );
  const shared = Array.from(groupBy(all, ({ symptom }) => symptom.key).values(), (same) => ({
    ...same[0].symptom,
    members: same.map(({ member }) => member),
  }));
  const clusters = Array.from(
    groupBy(shared, ({ family, members }) => `${family} ${members}`).values(),
    (same): Cluster => ({
      family: same[0].family,
      members: same[0].members,
      symptoms: same.map((one) => ({
        criterion: one.criterion,
        part: one.part,
        headline: one.headline,
        detail: one.detail,
      })),
    }),
  ).sort((a, b) => b.members.length - a.members.length);
  return clusters
    .filter((cluster) => {
      const parts = partsOf(cluster, clusters);
      for (const part of parts) part.symptoms.push(...cluster.symptoms);
      return parts.length === 0;
    })
    .map(({ symptoms: own, members }) => ({ symptoms: own, members }));
}
