import * as z from "zod";

export const SPEC_VERSION = 1;
export const BUILT_IN_VIEWS = ["exact", "text", "words", "tokens", "numbers"] as const;

const expecting = (what: string) => ({ error: what });
const text = z.string(expecting("text"));
const flag = z.boolean(expecting("true or false"));
const number = (what: string, least: number, most: number) => {
  const expectation = expecting(`${what}, from ${least} to ${most}`);
  return z.number(expectation).min(least, expectation).max(most, expectation);
};
const listOf = <Item extends z.ZodType>(item: Item, what: string) =>
  z.array(item, expecting(`a list of ${what}`));
const oneOrMore = <Item extends z.ZodType>(item: Item, what: string) =>
  z.preprocess((value) => (typeof value === "string" ? [value] : value), listOf(item, what));
const mapping = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, expecting("keys with values"));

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

const criterion = mapping({
  points: number("points", 0, 10_000),
  title: text.optional(),
  view: view.optional(),
  requires: oneOrMore(text, "criterion ids").optional(),
  hint: text.optional(),
  wording: flag.optional(),
  referee: flag.optional(),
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
  version: z
    .literal(SPEC_VERSION, expecting(`${SPEC_VERSION} (a later version needs a newer gabarito)`))
    .optional(),
  title: text,
  reference: text.optional(),
  fixtures: text.optional(),
  languages: oneOrMore(text, "language ids").optional(),
  customLanguages: byId(customLanguage, "languages").optional(),
  view: view.optional(),
  end: end.optional(),
  limits: limits.optional(),
  buildLimits: limits.optional(),
  mask: mask.optional(),
  formattingCredit: number("a share", 0, 1).optional(),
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
