import * as z from "zod";
import { READY_MADE_RULES } from "../model/source.ts";
import type { CriterionKind } from "../model/spec.ts";
import { expecting, flag, listOf, mapping, number, oneOrMore, text, versioned } from "./shapes.ts";

export const SPEC_VERSION = 1;
export const BUILT_IN_VIEWS = ["exact", "text", "words", "tokens", "numbers"] as const;

/** Ids become file names and command arguments. */
const id = text.regex(
  /^[\p{L}\d][\p{L}\d_.-]{0,79}$/u,
  expecting("an id of letters, digits, '-', '_' and '.'"),
);
const byId = <Item extends z.ZodType>(item: Item, what: string) =>
  z.record(id, item, expecting(`${what}, each under its id`));

const line = z
  .string(expecting('a line of text (put quotes around one with ": ", "[" or "{")'))
  .refine((value) => !value.includes("\0"), expecting("text without a NUL character"));

const isPattern = (source: string): boolean => {
  try {
    return Boolean(new RegExp(source, "u"));
  } catch {
    return false;
  }
};
const mask = oneOrMore(
  text.refine(isPattern, expecting("a regular expression")),
  "regular expressions",
);

const limits = mapping({
  cpu: number("seconds", 0.05, 3600),
  wall: number("seconds", 0.05, 3600),
  memory: number("megabytes", 1, 65_536),
  processes: number("a count", 1, 1024).int(expecting("a whole number")),
  disk: number("megabytes", 0.1, 16_384),
  output: number("megabytes", 0.001, 64),
}).partial();

const tolerance = number("a tolerance", 0, 1e15).optional();
const viewOptions = mapping({
  name: text,
  tolerance,
  relativeTolerance: tolerance,
  decimalComma: flag.optional(),
  case_sensitive: flag.optional(),
  space_change_sensitive: flag.optional(),
  float_tolerance: tolerance,
  float_absolute_tolerance: tolerance,
  float_relative_tolerance: tolerance,
});
const view = z.preprocess(
  (value) => (typeof value === "string" ? { name: value } : value),
  viewOptions,
);
const end = z.enum(["auto", "exit", "any"], expecting("auto, exit or any"));

const splitWords = (value: unknown) =>
  typeof value === "string" ? value.split(/\s+/).filter(Boolean) : value;

const scenario = mapping({
  args: z.preprocess(splitWords, listOf(line, "arguments")),
  stdin: oneOrMore(line, "lines"),
  hidden: flag,
  criteria: oneOrMore(text, "criterion ids"),
  view,
  end,
  limits,
  mask,
}).partial();

const sourceRule = z.union(
  [z.enum(READY_MADE_RULES), z.record(id, z.looseObject({}))],
  expecting(`one of ${READY_MADE_RULES.join(", ")}, or an ast-grep rule under each language's id`),
);

const criterion = mapping({
  points: number("points", 0, 10_000),
  title: text.optional(),
  view: view.optional(),
  requires: oneOrMore(text, "criterion ids").optional(),
  hint: text.optional(),
  wording: flag.optional(),
  referee: flag.optional(),
  source: sourceRule.optional(),
  atLeast: number("a count", 1, 200).int(expecting("a whole number")).optional(),
  forbid: flag.optional(),
  manual: flag.optional(),
});

const level = mapping({
  worth: number("a share", 0, 1),
  criteria: oneOrMore(text, "criterion ids"),
  needs: z.enum(["all", "any"], expecting("all or any")).optional(),
});

const command = listOf(line, "the command's words").min(1, expecting("a command"));
const customLanguage = mapping({
  extensions: oneOrMore(
    text.regex(/^\.[a-z\d+]+$/, expecting('an extension in lower case, such as ".rb"')),
    "extensions",
  ),
  build: command.optional(),
  run: command,
  startup: number("seconds", 0, 60).optional(),
});

export const specSchema = mapping({
  version: versioned(SPEC_VERSION).optional(),
  title: text,
  reference: text.optional(),
  fixtures: text.optional(),
  starter: text.optional(),
  languages: oneOrMore(text, "language ids").optional(),
  customLanguages: byId(customLanguage, "languages").optional(),
  view: view.optional(),
  end: end.optional(),
  limits: limits.optional(),
  buildLimits: limits.optional(),
  mask: mask.optional(),
  formattingCredit: number("a share", 0, 1).optional(),
  latePenalty: number("points a day", 0, 10_000).optional(),
  programs: z.enum(["best", "all"], expecting("best or all")).optional(),
  levels: byId(level, "levels").optional(),
  cumulativeLevels: flag.optional(),
  rubric: byId(criterion, "criteria").optional(),
  scenarios: byId(
    z.preprocess((value) => value ?? {}, scenario),
    "scenarios",
  ).default({}),
});

export type SpecData = z.infer<typeof specSchema>;
export type ViewData = z.infer<typeof viewOptions>;

/** The keys allowed in the mapping at a path, to suggest one for a misspelt key. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  const shapes = {
    scenarios: scenario,
    rubric: criterion,
    levels: level,
    customLanguages: customLanguage,
  };
  const last = path.length === 2 ? undefined : path.at(-1);
  if (last === "view") return Object.keys(viewOptions.shape);
  if (last === "limits" || last === "buildLimits") return Object.keys(limits.shape);
  return Object.keys((shapes[path[0] as keyof typeof shapes] ?? specSchema).shape);
}

export const kindOf = ({ source, manual }: z.infer<typeof criterion>): CriterionKind =>
  manual ? "manual" : source ? "source" : "behaviour";
