import type { Finding } from "../../model/finding.ts";
import { resultOfPart } from "../../model/parts.ts";
import { isNotRun } from "../../model/result.ts";
import { inert } from "../../support/inert.ts";
import { byRootCause } from "../root-causes.ts";
import { bodyOf, type CriterionTest, type TestStatus, type TestSuite } from "./suite.ts";

/** GitHub shows at most this many annotations of each level for one step. */
const PER_LEVEL = 10;
const MESSAGE_CHARACTERS = 4000;

const LEVELS = ["error", "warning", "notice"] as const;
type Level = (typeof LEVELS)[number];
const LEVEL_OF: Partial<Record<TestStatus, Level>> = { failed: "error", tolerated: "warning" };

type FileAndLine = Pick<Finding, "file" | "line">;

interface Annotation {
  level: Level;
  title: string;
  lines: string[];
  place?: FileAndLine;
}

/** Returns the path of a submission's file in the repository, if the file is in it. */
export type Locate = (file: string) => string | undefined;

const escapedData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapedProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function command({ level, title, lines, place }: Annotation, locate: Locate): string {
  const path = place?.file && locate(place.file);
  const isCitable = path && inert(path) === path;
  const properties = Object.entries({ ...(isCitable && { file: path, line: place.line }), title })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${escapedProperty(String(value))}`);
  const message = [...lines.join("\n")].slice(0, MESSAGE_CHARACTERS).join("");
  return `::${level} ${properties.join(",")}::${escapedData(message)}`;
}

function placeOf({
  criterion: { evidence, source, inspection },
}: CriterionTest): FileAndLine | undefined {
  if (inspection) return inspection.found[0];
  if (source?.doubt?.kind === "lookalike") return source.doubt.at;
  return source?.forbidden ? source.found[0] : evidence?.finding;
}

/** Annotates each root cause once. Blocked, withheld and manual criteria get no annotation. */
function ofCriteria({ cases, result, notes }: TestSuite): Annotation[] {
  const notRun = cases.filter(({ criterion: { cause } }) => isNotRun(cause));
  const first = notRun.find(({ testStatus }) => LEVEL_OF[testStatus]) ?? notRun[0];
  if (first) {
    const place = result.notes.find((note) => note.kind === "build-failed")?.finding;
    const level = LEVEL_OF[first.testStatus] ?? "notice";
    return [{ level, title: first.reason, lines: notes, place }];
  }
  const annotated = cases.filter(
    ({ testStatus, criterion: { verdict, kind, points } }) =>
      kind !== "manual" &&
      (verdict === "fail" || verdict === "review") &&
      (testStatus !== "harmless" || points === 0),
  );
  return LEVELS.flatMap((level) => {
    const own = annotated.filter(({ testStatus }) => (LEVEL_OF[testStatus] ?? "notice") === level);
    const repeats = byRootCause(own.map(({ criterion }) => criterion)).flatMap(
      ([, ...others]) => others,
    );
    return own
      .filter(({ criterion }) => !repeats.some(({ id }) => id === criterion.id))
      .map((one) => ({
        level,
        title: `${one.name}: ${one.reason}`,
        lines: [bodyOf(one)],
        place: placeOf(one),
      }));
  });
}

/** The parts of a list fail for causes of their own. */
function ofParts(suite: TestSuite): Annotation[] {
  const { result, cases } = suite;
  if (!result.parts) return ofCriteria(suite);
  return result.parts.flatMap((part) => {
    const own = cases.filter(({ criterion }) => criterion.part === part.id);
    const notes = [`${part.id}:`, ...(own[0]?.details ?? [])];
    return ofCriteria({ ...suite, cases: own, result: resultOfPart(result, part), notes });
  });
}

/** Writes GitHub's workflow commands. The grade comes first, so that `PER_LEVEL` never drops it. */
export function annotationCommands(suite: TestSuite, title: string, locate: Locate): string[] {
  const all: Annotation[] = [
    { level: suite.gate?.status ? "error" : "notice", title: inert(title), lines: suite.overview },
    ...ofParts(suite),
  ];
  return LEVELS.flatMap((level) =>
    all.filter((one) => one.level === level).slice(0, PER_LEVEL),
  ).map((annotation) => command(annotation, locate));
}
