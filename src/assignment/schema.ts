import * as z from "zod";
import { say } from "../messages/index.ts";
import { FEEDBACK_LEVELS } from "../model/feedback.ts";
import type { CriterionKind } from "../model/result.ts";
import { READY_MADE_RULES } from "../model/source-rule.ts";
import type { Phrase } from "../support/language.ts";
import { fileKeys, inputFile } from "./scenario-files.ts";
import {
  expecting,
  flag,
  listOf,
  mapping,
  number,
  oneOf,
  oneOrMore,
  orShorthand,
  orText,
  text,
  versioned,
} from "./yaml-shapes.ts";

const { shapes } = say.yaml;

export const SPEC_VERSION = 1;
export const PACK_VERSION = 1;
export const BUILT_IN_VIEWS = ["answers", "exact", "text", "words", "tokens", "numbers"] as const;

/** Ids become file names and command arguments. */
export const id = text.regex(/^[\p{L}\d][\p{L}\d_.-]{0,79}$/u, expecting(shapes.id));
const byId = <Item extends z.ZodType>(item: Item, what: Phrase) =>
  z.record(
    id,
    item,
    expecting(() => shapes.byId({ what: what() })),
  );

const line = z
  .string(expecting(shapes.line))
  .refine((value) => !value.includes("\0"), expecting(shapes.noNul));

const isPattern = (source: string): boolean => {
  try {
    return Boolean(new RegExp(source, "u"));
  } catch {
    return false;
  }
};
const mask = oneOrMore(text.refine(isPattern, expecting(shapes.pattern)), shapes.patterns);

export const MOST_POINTS = 10_000;
export const LIMIT_RANGES = {
  cpu: [0.05, 3600],
  wall: [0.05, 3600],
  memory: [1, 65_536],
  output: [0.001, 64],
} as const;

const limits = mapping({
  cpu: number(shapes.seconds, ...LIMIT_RANGES.cpu),
  wall: number(shapes.seconds, ...LIMIT_RANGES.wall),
  memory: number(shapes.megabytes, ...LIMIT_RANGES.memory),
  processes: number(shapes.count, 1, 1024).int(expecting(shapes.whole)),
  disk: number(shapes.megabytes, 0.1, 16_384),
  output: number(shapes.megabytes, ...LIMIT_RANGES.output),
  stack: number(shapes.megabytes, 1, 1024),
}).partial();

const tolerance = number(shapes.tolerance, 0, 1e15).optional();
const viewOptions = mapping({
  name: text,
  tolerance,
  relativeTolerance: tolerance,
  trim: oneOf(["end", "both"]).optional(),
  decimalComma: flag.optional(),
  case_sensitive: flag.optional(),
  space_change_sensitive: flag.optional(),
  float_tolerance: tolerance,
  float_absolute_tolerance: tolerance,
  float_relative_tolerance: tolerance,
});
const view = orText((name) => ({ name }), viewOptions, BUILT_IN_VIEWS);
const end = oneOf(["auto", "exit", "any", "waiting"]);

const words = orText((all) => all.split(/\s+/).filter(Boolean), listOf(line, shapes.arguments));
const feedback = oneOf(FEEDBACK_LEVELS);

const checkerOptions = mapping({
  program: text,
  args: words.optional(),
  verbatim: flag.optional(),
});
const checker = orText((program) => ({ program }), checkerOptions);

const wholeNumber = (least: number, most: number) =>
  number(shapes.count, least, most).int(expecting(shapes.whole));

/** The number of draws is limited because a run gets them all in one environment variable. */
const MOST_DRAWS = 500;
const draw = mapping({ pick: wholeNumber(1, 1e9), of: wholeNumber(1, 1e9) });
const draws = listOf(draw, shapes.draws).max(
  MOST_DRAWS,
  expecting(() => shapes.fewDraws({ most: MOST_DRAWS })),
);

const answer = mapping({
  line: text,
  says: oneOrMore(text, shapes.phrases).optional(),
  tolerance,
  decimals: wholeNumber(0, 20).optional(),
  anyOrder: flag.optional(),
  optional: flag.optional(),
  omitZero: flag.optional(),
});
const answers = byId(answer, shapes.answers);

const scenario = mapping({
  args: words,
  stdin: orText(
    (one) => [one],
    z.union(
      [listOf(line, shapes.lines), inputFile],
      expecting(() => shapes.listOf({ what: shapes.lines() })),
    ),
  ),
  ...fileKeys,
  driver: z.union([text, z.record(z.string(), text)], expecting(say.providing.drivers)),
  call: z.union([text, z.record(z.string(), text)], expecting(say.calls.spec.shape)),
  tolerance,
  hidden: flag,
  feedback,
  checker,
  criteria: oneOrMore(text, shapes.criterionIds),
  view,
  end,
  finalNewline: flag,
  draws,
  limits,
  mask,
}).partial();

const sourceRule = z.union(
  [z.enum(READY_MADE_RULES), z.record(id, z.looseObject({}, expecting(shapes.mapping)))],
  expecting(() => shapes.sourceRule({ names: READY_MADE_RULES.join(", ") })),
);

const criterion = mapping({
  points: number(shapes.points, 0, MOST_POINTS),
  title: text.optional(),
  view: view.optional(),
  answers: oneOrMore(text, shapes.answerIds).optional(),
  requires: oneOrMore(text, shapes.criterionIds).optional(),
  hint: text.optional(),
  wording: flag.optional(),
  referee: flag.optional(),
  source: sourceRule.optional(),
  atLeast: wholeNumber(1, 200).optional(),
  forbid: flag.optional(),
  manual: flag.optional(),
  partial: flag.optional(),
  memory: oneOf(["clean"]).optional(),
  warnings: oneOf(["none"]).optional(),
});

const level = mapping({
  worth: number(shapes.share, 0, 1),
  criteria: oneOrMore(text, shapes.criterionIds),
  needs: oneOf(["all", "any"]).optional(),
});

const command = listOf(line, shapes.words).min(1, expecting(shapes.command));
const customLanguage = mapping({
  extensions: oneOrMore(
    text.regex(/^\.[a-z\d+]+$/, expecting(shapes.extension)),
    shapes.extensions,
  ),
  build: command.optional(),
  run: command,
  startup: number(shapes.seconds, 0, 60).optional(),
});

const referee = mapping({
  criteria: oneOrMore(text, shapes.criterionIds),
  overrules: flag,
}).partial();

const pack = mapping({
  version: versioned(PACK_VERSION),
  assignment: text,
  withheld: listOf(text, shapes.criterionIds).default([]),
  leftOut: byId(wholeNumber(1, 1e9), shapes.criteria).optional(),
  overruling: flag.optional(),
  course: mapping({
    names: listOf(text, shapes.files),
    mains: listOf(text, shapes.files),
    folder: text.optional(),
  }).optional(),
  answers: answers.optional(),
});

const part = mapping({ spec: text, points: number(shapes.points, 0, MOST_POINTS) });

export const specSchema = mapping({
  version: versioned(SPEC_VERSION).optional(),
  title: text,
  reference: text.optional(),
  fixtures: text.optional(),
  starter: text.optional(),
  handout: oneOrMore(text, shapes.files).optional(),
  provide: oneOrMore(text, shapes.files).optional(),
  languages: oneOrMore(text, shapes.languageIds).optional(),
  customLanguages: byId(customLanguage, shapes.languages).optional(),
  view: view.optional(),
  answers: answers.optional(),
  prompts: oneOrMore(text, shapes.lines).optional(),
  feedback: feedback.optional(),
  checker: checker.optional(),
  end: end.optional(),
  finalNewline: flag.optional(),
  limits: limits.optional(),
  build: oneOf(["make"]).optional(),
  flags: byId(oneOrMore(line, say.builds.flagList), say.builds.flagsByLanguage).optional(),
  buildLimits: limits.optional(),
  mask: mask.optional(),
  tolerance,
  formattingCredit: number(shapes.share, 0, 1).optional(),
  latePenalty: number(shapes.pointsADay, 0, MOST_POINTS).optional(),
  referee: referee.optional(),
  programs: oneOf(["best", "all"]).optional(),
  levels: byId(level, shapes.levels).optional(),
  cumulativeLevels: flag.optional(),
  rubric: byId(criterion, shapes.criteria).optional(),
  scenarios: byId(
    orShorthand({ type: "null" }, (value) => value ?? {}, scenario),
    shapes.scenarios,
  ).default({}),
  parts: byId(part, say.parts.shape).optional(),
  pack: pack.optional(),
});

export type SpecData = z.infer<typeof specSchema>;
export type ViewData = z.infer<typeof viewOptions>;

/** The keys allowed in the mapping at a path, to suggest one for a misspelt key. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  const bySection = {
    scenarios: scenario,
    rubric: criterion,
    levels: level,
    parts: part,
    answers: answer,
    pack,
    referee,
    customLanguages: customLanguage,
  };
  const last = path.length === 2 ? undefined : path.at(-1);
  if (path.length === 4 && path[2] === "draws") return Object.keys(draw.shape);
  if (last === "stdin") return Object.keys(inputFile.shape);
  if (last === "checker") return Object.keys(checkerOptions.shape);
  if (last === "view") return Object.keys(viewOptions.shape);
  if (last === "limits" || last === "buildLimits") return Object.keys(limits.shape);
  return Object.keys((bySection[path[0] as keyof typeof bySection] ?? specSchema).shape);
}

export const kindOf = ({
  source,
  memory,
  warnings,
  manual,
}: z.infer<typeof criterion>): CriterionKind =>
  manual ? "manual" : source || memory || warnings ? "source" : "behaviour";
