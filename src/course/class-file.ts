import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { validate } from "../assignment/validate.ts";
import { readYaml } from "../assignment/yaml-file.ts";
import { flag, mapping, oneOf, oneOrMore, text, versioned } from "../assignment/yaml-shapes.ts";
import { say } from "../messages/index.ts";
import { DATE_ORDERS } from "../model/formats.ts";
import type { ClassOptions } from "../model/options.ts";
import { isFolder } from "../support/files.ts";
import type { Deadlines } from "./timing.ts";

const CLASS_FILE = "class.yaml";
const TIME_KEYS = ["opens", "due", "closes", "timezone"] as const;
const NOT_TEXT = ["version", "similarity"];

const schema = mapping({
  version: versioned(1),
  submissions: text,
  roster: oneOrMore(text, say.yaml.shapes.files),
  marks: oneOrMore(text, say.yaml.shapes.files),
  assistants: oneOrMore(text, say.marks.names),
  similarity: flag,
  out: text,
  column: text,
  opens: text,
  due: text,
  closes: text,
  timezone: text,
  dateOrder: oneOf(DATE_ORDERS),
}).partial();

export interface ClassSettings
  extends Deadlines,
    Pick<ClassOptions, "out" | "column" | "similarity"> {
  submissions: string;
  rosters: string[];
  marks: string[];
  assistants: string[];
  classFile?: string;
}

function readClassFile(path: string) {
  const file = readYaml(
    path,
    Object.keys(schema.shape).filter((key) => !NOT_TEXT.includes(key)),
  );
  const data = validate({ ...file, data: file.data ?? {} }, schema, () =>
    Object.keys(schema.shape),
  );
  return { ...data, file, locate: (own: string) => resolve(dirname(path), own) };
}

/**
 * Reads the settings of the class at `path`, which is a folder, a ZIP or a class file. A folder may
 * contain a class file. Flags override the file's settings, but add to its marks.
 */
export function classSettings(path: string, flags: ClassOptions): ClassSettings {
  const isNamed = /\.ya?ml$/i.test(path) && !isFolder(path);
  const candidate = isNamed ? path : join(path, CLASS_FILE);
  const stored = existsSync(candidate) ? readClassFile(resolve(candidate)) : undefined;
  if (stored && isNamed && !stored.submissions && !candidate.endsWith(CLASS_FILE))
    stored.file.refuse([{ path: [], message: say.roster.noSubmissionsKey() }]);
  const located = (own?: string) => (own === undefined ? undefined : stored?.locate(own));
  const times = TIME_KEYS.map((key) => {
    const [flag, own] = [flags[key], stored?.[key]];
    if (flag !== undefined) return [key, { text: flag, place: `--${key}` }];
    return [key, own && { text: own, place: stored?.file.placeOf([key]) }];
  });
  return {
    ...Object.fromEntries(times),
    submissions: located(stored?.submissions) ?? (stored && isNamed ? dirname(path) : path),
    rosters: flags.roster ?? stored?.roster?.map(stored.locate) ?? [],
    marks: [stored?.marks?.map(stored.locate) ?? [], flags.marks ?? []]
      .flat()
      .map((one) => resolve(one)),
    assistants: [
      ...new Set((flags.assistants ?? stored?.assistants)?.flatMap((name) => name.trim() || [])),
    ],
    out: flags.out ?? located(stored?.out),
    similarity: flags.similarity ?? stored?.similarity,
    column: flags.column ?? stored?.column,
    dateOrder: flags.dateOrder ?? stored?.dateOrder,
    classFile: stored && candidate,
  };
}
