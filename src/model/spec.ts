import type { HashedFile } from "../support/hashed-file.ts";
import { hundredths, sum } from "../support/numbers.ts";
import type { AnswerRule } from "./answer-rule.ts";
import type { CheckerView } from "./checker.ts";
import type { LimitedFeedback } from "./feedback.ts";
import type { AlsoJudged } from "./files.ts";
import type { Harness } from "./harness.ts";
import type { InspectionKind } from "./inspection.ts";
import type { CriterionKind } from "./result.ts";
import type { Draw, Limits } from "./run.ts";
import type { SourceRule } from "./source-rule.ts";

export interface Spec {
  id: string;
  title: string;
  folder: string;
  /** The name by which a command finds the spec again: a bundled id, a folder or a ZIP. */
  name: string;
  /** The name by which a student's command finds it: a bundled id, or the usual name of its pack. */
  nameForStudents: string;
  /** The ZIP that `folder` was unpacked from. */
  archive?: string;
  /** Files and folders that students receive as they are. */
  handout: string[];
  /** Every file that a key of the spec names for building, running or judging. */
  namedFiles: NamedFile[];
  /** The course's files, which every program is built and run with. */
  provided?: HashedFile[];
  courseFacts?: CourseFacts;
  /** Present if this spec was written by `pack`. */
  pack?: PackFacts;
  /** The hidden scenarios were taken out of this spec, and hidden games must not count either. */
  publicOnly?: true;
  /** Absolute path of a source file or a folder. */
  reference?: string;
  /** The fixtures' folder, which need not exist. */
  fixtures: string;
  /** A file or a folder that students start from. */
  starter?: string;
  /** Ids of the languages that submissions may use; absent means all. */
  languages?: string[];
  customLanguages: CustomLanguage[];
  /** Present if a submission in C or C++ is built as its Makefile says. */
  build?: "make";
  /** More compiler flags, by the id of a language. */
  flags?: Record<string, string[]>;
  /** Whether a submission's best program is graded, or a referee sees all of them. */
  programs: "best" | "all";
  /** The limits on a referee's games. Each scenario has its own. */
  limits: Limits;
  buildLimits: Limits;
  /** What a scenario gets if it does not say. */
  defaults: Pick<Scenario, "end" | "mask" | "feedback"> & { view: ViewChoice };
  /** The answers that the spec declares. Without them they are inferred from the goldens. */
  answers?: AnswerRule[];
  /** Lines of the reference that the spec declares to be presentation. */
  prompts: string[];
  levels?: Levels;
  /** The share of a criterion's points that a formatting-only failure keeps. */
  formattingCredit: number;
  /** Points lost for each started day past the deadline. */
  latePenalty: number;
  scenarios: Scenario[];
  criteria: Criterion[];
  hasRubric: boolean;
  checkers?: Checker[];
  /** Present if there is a referee. */
  referee?: RefereeScope;
  /**
   * Present if this is a list of exercises. Its `criteria` and `scenarios` are then those of all
   * the parts, with ids such as `ex1.soma`.
   */
  parts?: Part[];
  /** The levels of a list's parts, in the list's ids. */
  partLevels?: Levels[];
  /** In a list and in each of its parts, the paths of them all. No program may see any. */
  secrets?: string[];
}

/**
 * The parts of a spec that turn verdicts and marks into a grade. The report page applies them too.
 */
export interface Policy extends Pick<Spec, "levels" | "partLevels" | "latePenalty"> {
  criteria: Pick<Criterion, "id" | "requires" | "points">[];
}

export const maxGradeOf = ({ criteria }: { criteria: { points: number }[] }): number =>
  hundredths(sum(criteria.map(({ points }) => points)));

/** The highest grade that can be earned with no person's marks, and with nothing that a pack lacks. */
export const checkableGradeOf = ({ criteria, pack }: Spec): number =>
  maxGradeOf({
    criteria: criteria.filter(({ id, kind }) => kind !== "manual" && !pack?.withheld.includes(id)),
  });

/** An exercise of a list. */
export interface Part {
  id: string;
  /** What its criteria add up to in the list. */
  points: number;
  spec: Spec;
}

/** What the reference shows of how the course's files fit a program. A pack carries it. */
export interface CourseFacts {
  /** The reference's files and classes, by whose names the course's code imports a student's. */
  names: string[];
  /** The paths of the provided files at which programs start. */
  mains: string[];
  /** The reference's folder. A program finds a provided file in it by its path from there. */
  folder?: string;
}

export interface NamedFile {
  /** Its path starts in the spec's folder. */
  file: HashedFile;
  /** The scenario that names it. It is absent if the file is for the whole spec. */
  scenario?: string;
}

/** A program that decides whether an output is right, by the Kattis output validator protocol. */
export interface Checker {
  /** The file or the folder, as the spec names it. */
  path: string;
  language: string;
  /** The entry comes first. Their paths start in the checker's own folder. */
  sources: HashedFile[];
  data: HashedFile[];
}

/** What a referee may do. A spec that does not say allows it everything. */
export interface RefereeScope {
  /** The ids of the criteria that it may confirm, fail or doubt. */
  criteria: string[];
  /** Whether it may set the scenarios' verdict on a criterion aside. */
  overrules: boolean;
}

export interface PackFacts {
  /** The criteria that need a hidden scenario or the referee, which were left out. */
  withheld: string[];
  /** How many scenarios were left out of each `partial` criterion that lacks nothing else. */
  leftOut?: Record<string, number>;
  /** The referee that was left out can set a scenario's failure aside. */
  overruling?: boolean;
  /** The public answers, as they were inferred from all of the goldens. */
  answers?: AnswerRule[];
}

export interface Levels {
  cumulative: boolean;
  steps: Level[];
}

export interface Level {
  /** The share of the levels' points that a program earns by reaching this level. */
  worth: number;
  criteria: string[];
  needs: "all" | "any";
}

export interface Scenario {
  id: string;
  args: string[];
  stdin: string[];
  hidden: boolean;
  /** How much of a failure students see, if not all of it. */
  feedback?: LimitedFeedback;
  limits: Limits;
  /** Whether the program must have ended after the last line; see docs/spec.md. */
  end: "auto" | "exit" | "any" | "waiting";
  /** Present if the last line of input is sent with no line break. */
  finalNewline?: false;
  /** What the program's random draws give, in order. */
  draws?: Draw[];
  harness?: Harness;
  /** The files in the working folder, each under its name there. */
  files?: HashedFile[];
  /** The names of the files that the program must leave in the working folder. */
  writes?: string[];
  alsoJudge?: AlsoJudged[];
  /** Regular expressions for output that differs from run to run. */
  mask: string[];
}

export interface Criterion {
  id: string;
  title?: string;
  kind: CriterionKind;
  points: number;
  hint?: string;
  requires: string[];
  /** The criterion judges only how right answers are spelled. */
  wording: boolean;
  /** The criterion passes only if the referee confirms it. */
  referee: boolean;
  /** The criterion's own view, which overrides that of each scenario. */
  view?: ViewChoice;
  checks: Check[];
  /** Present if each scenario that passes earns its share of the points. */
  partial?: true;
  source?: SourceDemand;
  /** Present if a tool decides the criterion. Its kind is then `source`. */
  inspection?: InspectionKind;
}

export interface SourceDemand {
  rule: SourceRule;
  /** How many matches make the criterion pass or, under `forbid`, fail. */
  atLeast: number;
  forbid: boolean;
}

export interface Check {
  scenario: string;
  view: ViewChoice;
}

export type ViewChoice =
  | { name: "text" | "words" }
  | { name: "answers"; only?: string[] }
  | { name: "exact"; trim?: Trim }
  | { name: "numbers"; tolerance?: number; relativeTolerance?: number; decimalComma?: boolean }
  | ({ name: "tokens" } & TokenFlags)
  | CheckerView
  | { name: "custom"; id: string };

/** Which ends of the whole output may have any white space. */
export type Trim = "end" | "both";

export interface TokenFlags {
  case_sensitive?: boolean;
  space_change_sensitive?: boolean;
  float_tolerance?: number;
  float_absolute_tolerance?: number;
  float_relative_tolerance?: number;
}

export interface CustomLanguage {
  id: string;
  extensions: string[];
  build?: string[];
  run: string[];
  startup?: number;
}

/** Whether this is a pack that lacks something, such as hidden scenarios. */
export const withholdsSome = ({ pack }: Pick<Spec, "pack">): boolean =>
  (pack?.withheld.length ?? 0) > 0;
