import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { languageTable } from "../execute/languages/table.ts";
import { say } from "../messages/index.ts";
import type { AnswerRule } from "../model/answer-rule.ts";
import { isCheckerView } from "../model/checker.ts";
import { limited } from "../model/feedback.ts";
import type { Limits } from "../model/run.ts";
import type { Criterion, RefereeScope, Scenario, Spec, ViewChoice } from "../model/spec.ts";
import { packageRoot } from "../support/package-root.ts";
import { asOperand } from "../support/paths.ts";
import { callIn } from "./calls.ts";
import { checkersIn, checkerViewOf } from "./checkers.ts";
import { inconsistencies, type KnownNames } from "./consistency.ts";
import { driverIn, providedIn } from "./course-files.ts";
import { type NamedFiles, namedFilesIn } from "./named-files.ts";
import { scenarioFilesReader } from "./scenario-files.ts";
import {
  BUILT_IN_VIEWS,
  keysAt,
  kindOf,
  type SpecData,
  specSchema,
  type ViewData,
} from "./schema.ts";
import { requireWithinLimits, screenScenarios } from "./size-limits.ts";
import { validate } from "./validate.ts";
import { readYaml, type YamlFile } from "./yaml-file.ts";

export const SPEC_FILE = "spec.yaml";
export const BUNDLED = join(packageRoot, "specs");
/** A path with this prefix is inside the package, so a copy of a bundled spec works anywhere. */
const PACKAGE_PREFIX = "gabarito:";
const HANDOUT = /^(enunciado|handout)\.(md|txt|pdf|html)$/i;
/**
 * The keys whose values are read exactly as written, even if they look like numbers or booleans.
 */
export const TEXT_KEYS = [
  "assignment",
  "withheld",
  "spec",
  "stdin",
  "args",
  "title",
  "hint",
  "criteria",
  "requires",
  "mask",
  "line",
  "says",
  "answers",
  "prompts",
  "build",
  "run",
];

const RUN_LIMITS: Limits = { cpu: 2, wall: 5, memory: 512, processes: 64, disk: 64, output: 1 };
const BUILD_LIMITS: Limits = {
  cpu: 20,
  wall: 20,
  memory: 1536,
  processes: 256,
  disk: 128,
  output: 1,
};
const FLAG = /(?:[^\s"]|"[^"]*")+/g;
export const DEFAULT_TOTAL = 10;
const DEFAULT_FORMATTING_CREDIT = 0.5;

export type SpecLocation = Pick<Spec, "folder" | "name" | "archive">;

export function viewOf(view: ViewData): ViewChoice {
  return BUILT_IN_VIEWS.some((name) => name === view.name)
    ? (view as ViewChoice)
    : { name: "custom", id: view.name };
}

function inFileOrder<Value>(
  file: YamlFile,
  key: string,
  values: Record<string, Value>,
): [string, Value][] {
  const order = new Map(file.keysInOrder([key]).map((id, index) => [id, index]));
  return Object.entries(values).sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
}

/** What judges a scenario whose criterion names no view. The nearest setting wins. */
function viewIn(data: SpecData, own: Pick<SpecData, "view" | "checker"> = {}): ViewChoice {
  const { checker, view } = own.checker || own.view ? own : data;
  return checker
    ? checkerViewOf(checker)
    : viewOf(view ?? { name: data.answers ? "answers" : "text" });
}

const rulesOf = (answers: SpecData["answers"]): AnswerRule[] | undefined =>
  answers && Object.entries(answers).map(([id, rule]) => ({ id, ...rule }));

/** Flags may be written as on a command line, several to a string. */
const flagsOf = (flags: Record<string, string[]>): Record<string, string[]> =>
  Object.fromEntries(
    Object.entries(flags).map(([id, list]) => [id, list.flatMap((one) => one.match(FLAG) ?? [])]),
  );

function criteriaOf(data: SpecData, file: YamlFile): Criterion[] {
  const scenarios = inFileOrder(file, "scenarios", data.scenarios);
  if (!data.rubric) {
    const ids = new Set([...scenarios.map(([id]) => id), ...(data.pack?.withheld ?? [])]);
    const views = new Map(scenarios.map(([id, own]) => [id, viewIn(data, own)]));
    return Array.from(ids, (id) => {
      const view = views.get(id);
      return {
        ...{ id, requires: [], wording: false, referee: false },
        kind: "behaviour",
        points: DEFAULT_TOTAL / ids.size,
        checks: view ? [{ scenario: id, view }] : [],
      };
    });
  }
  return inFileOrder(file, "rubric", data.rubric).map(([id, criterion]) => {
    const { title, points, hint, answers, source, atLeast = 1, forbid = false } = criterion;
    const { requires = [], wording = false, referee = false } = criterion;
    const view: ViewChoice | undefined = answers
      ? { name: "answers", only: answers }
      : criterion.view && viewOf(criterion.view);
    return {
      ...{ id, title, points, hint, requires, wording, referee },
      kind: kindOf(criterion),
      ...(criterion.partial && { partial: true }),
      ...(criterion.memory && { inspection: "memory" }),
      ...(criterion.warnings && { inspection: "warnings" }),
      view,
      source: source && { rule: source, atLeast, forbid },
      checks: scenarios
        .filter(([, own]) =>
          wording ? !isCheckerView(viewIn(data, own)) : own.criteria?.includes(id),
        )
        .map(([scenario, own]) => ({
          scenario,
          view: view ?? viewIn(data, own),
        })),
    };
  });
}

function scenariosOf(data: SpecData, file: YamlFile, named: NamedFiles): Scenario[] {
  const inputAndFilesOf = scenarioFilesReader(named);
  return inFileOrder(file, "scenarios", data.scenarios).map(([id, scenario]) => ({
    id,
    args: scenario.args ?? [],
    ...inputAndFilesOf(id, scenario),
    hidden: scenario.hidden ?? false,
    feedback: limited(scenario.feedback ?? data.feedback),
    limits: { ...RUN_LIMITS, ...data.limits, ...scenario.limits },
    end: scenario.end ?? data.end ?? "auto",
    ...((scenario.finalNewline ?? data.finalNewline) === false && { finalNewline: false }),
    ...(scenario.draws && { draws: scenario.draws }),
    harness: callIn(data, id, named.problems) ?? driverIn(data, id, named),
    mask: [...(data.mask ?? []), ...(scenario.mask ?? [])],
  }));
}

function refereeScopeOf({ referee }: SpecData, criteria: Criterion[]): RefereeScope {
  const mayJudge = (criterion: Criterion) =>
    criterion.kind === "behaviour" &&
    (criterion.referee || (referee?.criteria?.includes(criterion.id) ?? true));
  return {
    criteria: criteria.filter(mayJudge).map(({ id }) => id),
    overrules: referee?.overrules ?? true,
  };
}

export const readSpecFile = (folder: string): YamlFile =>
  readYaml(join(folder, SPEC_FILE), TEXT_KEYS, screenScenarios);

export function specFrom(file: YamlFile, location: SpecLocation, known: KnownNames): Spec {
  const { folder } = location;
  requireWithinLimits(file);
  const data = validate(file, specSchema, keysAt);
  const locate = (path: string | undefined) =>
    path?.startsWith(PACKAGE_PREFIX)
      ? join(packageRoot, path.slice(PACKAGE_PREFIX.length))
      : path && resolve(folder, path);
  const paths = {
    reference: locate(data.reference),
    fixtures: locate(data.fixtures),
    starter: locate(data.starter),
  };
  const handout = (
    data.handout ??
    readdirSync(folder)
      .filter((name) => HANDOUT.test(name))
      .sort()
  ).flatMap((path) => locate(path) ?? []);
  const missing = [
    ...Object.entries(paths),
    ...handout.map((path) => ["handout", path] as const),
  ].flatMap(([key, path]) =>
    path === undefined || existsSync(path)
      ? []
      : [{ path: [key], message: say.spec.nothingAt({ key, path }) }],
  );
  const named = namedFilesIn(folder);
  const scenarios = scenariosOf(data, file, named);
  const fixtures = paths.fixtures ?? join(folder, "fixtures");
  const provided = providedIn(data, named, folder, fixtures);
  const criteria = criteriaOf(data, file);
  const customLanguages = Object.entries(data.customLanguages ?? {}).map(([id, row]) => ({
    id,
    ...row,
  }));
  const checkers = checkersIn(data, criteria, folder, named, () => languageTable(customLanguages));
  const problems = [...missing, ...named.problems, ...inconsistencies(data, known)];
  if (problems.length > 0) file.refuse(problems);
  const id =
    data.pack?.assignment ?? basename(location.archive ?? folder, location.archive && ".zip");
  return {
    id,
    nameForStudents: folder === join(BUNDLED, id) ? id : asOperand(`${id}.zip`),
    title: data.title,
    ...location,
    handout,
    namedFiles: named.read,
    pack: data.pack && {
      withheld: data.pack.withheld,
      leftOut: data.pack.leftOut,
      overruling: data.pack.overruling,
      answers: rulesOf(data.pack.answers),
    },
    ...paths,
    fixtures,
    ...(provided.length > 0 && { provided }),
    courseFacts: data.pack?.course,
    languages: data.languages,
    customLanguages,
    ...(checkers.length > 0 && { checkers }),
    build: data.build,
    flags: data.flags && flagsOf(data.flags),
    programs: data.programs ?? "best",
    levels: data.levels && {
      cumulative: data.cumulativeLevels ?? false,
      steps: Object.values(data.levels)
        .map(({ needs = "all", ...level }) => ({ ...level, needs }))
        .sort((a, b) => a.worth - b.worth),
    },
    limits: { ...RUN_LIMITS, ...data.limits },
    buildLimits: { ...BUILD_LIMITS, ...data.buildLimits },
    defaults: {
      view: viewIn(data),
      end: data.end ?? "auto",
      mask: data.mask ?? [],
      feedback: limited(data.feedback),
    },
    answers: rulesOf(data.answers),
    prompts: data.prompts ?? [],
    formattingCredit: data.formattingCredit ?? DEFAULT_FORMATTING_CREDIT,
    latePenalty: data.latePenalty ?? 0,
    scenarios,
    criteria,
    referee: known.hasReferee ? refereeScopeOf(data, criteria) : undefined,
    hasRubric: data.rubric !== undefined,
  };
}
