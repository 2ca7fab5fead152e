import type { Finding } from "../../model/result.ts";
import { inert } from "../../support/inert.ts";
import { byRootCause } from "../root-causes.ts";
import { bodyOf, type CriterionCase, type TestStatus, type TestSuite } from "./suite.ts";

/** GitHub shows no more than these of one step. */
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

/** The path in the repository of a submission's file, if it has one. */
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

function placeOf({ criterion: { evidence, source } }: CriterionCase): FileAndLine | undefined {
  if (source?.doubt?.kind === "lookalike") return source.doubt.at;
  return source?.forbidden ? source.found[0] : evidence?.finding;
}

/** Each cause is annotated once, and a criterion that only waits for something not at all. */
function ofCriteria({ cases, result, notes }: TestSuite): Annotation[] {
  const unrun = cases.filter(
    ({ criterion: { cause } }) => cause === "build" || cause === "no-program",
  );
  const first = unrun.find(({ outcome }) => LEVEL_OF[outcome]) ?? unrun[0];
  if (first) {
    const place = result.notes.find((note) => note.kind === "build-failed")?.finding;
    const level = LEVEL_OF[first.outcome] ?? "notice";
    return [{ level, title: first.reason, lines: notes, place }];
  }
  const telling = cases.filter(
    ({ outcome, criterion: { verdict, kind, points } }) =>
      kind !== "manual" &&
      (verdict === "fail" || verdict === "review") &&
      (outcome !== "harmless" || points === 0),
  );
  return LEVELS.flatMap((level) => {
    const own = telling.filter(({ outcome }) => (LEVEL_OF[outcome] ?? "notice") === level);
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

/** Workflow commands. The grade comes first, so that the limit never drops it. */
export function annotationCommands(suite: TestSuite, title: string, locate: Locate): string[] {
  const all: Annotation[] = [
    { level: suite.gate?.status ? "error" : "notice", title: inert(title), lines: suite.closing },
    ...ofCriteria(suite),
  ];
  return LEVELS.flatMap((level) =>
    all.filter((one) => one.level === level).slice(0, PER_LEVEL),
  ).map((annotation) => command(annotation, locate));
}
