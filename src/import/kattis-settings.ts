import * as z from "zod";
import { say } from "../messages/index.ts";
import type { TokenFlags } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { foldersOf } from "../support/paths.ts";
import { amount, optional, readSettings } from "./reading.ts";
import type { Tree } from "./tree.ts";

const words = optional(
  z.union([z.string().transform((text) => text.split(/\s+/).filter(Boolean)), z.array(z.string())]),
);

const problemSchema = z.object({
  name: optional(z.union([z.string(), z.record(z.string(), z.string())])),
  problem_format_version: optional(z.string()),
  type: words,
  validation: words,
  validator_flags: words,
  languages: words,
  limits: optional(
    z.object({ time_limit: optional(amount), memory: optional(amount), output: optional(amount) }),
  ),
});

/** The keys of both versions of the format, for a group or for one test. */
const groupSchema = z.object({
  output_validator_flags: words,
  output_validator_args: words,
  args: words,
  hint: optional(z.string()),
  accept_score: optional(amount),
  grader_flags: words,
  max_score: optional(z.union([amount, z.literal("unbounded").transform(() => undefined)])),
  score_aggregation: optional(z.string()),
});

export type KattisProblem = z.infer<typeof problemSchema>;
export type Group = z.infer<typeof groupSchema> & { folder: string; path: string };

export const readProblem = async (tree: Tree, path: string): Promise<KattisProblem> =>
  tree.has(path) ? readSettings(tree, path, "YAML", problemSchema) : problemSchema.parse({});

/**
 * Reads the settings files. Each is keyed by what it applies to: a folder with its final `/`, or a
 * test without its extension.
 */
export async function readGroups(tree: Tree, data: string): Promise<Map<string, Group>> {
  const groups = new Map<string, Group>();
  for (const path of tree.paths.filter((one) => one.startsWith(data) && one.endsWith(".yaml"))) {
    const folder = path.slice(data.length).replace(/((?<=^|\/)(testdata|test_group))?\.yaml$/, "");
    if (!folder.includes(".files/"))
      groups.set(folder, {
        ...(await readSettings(tree, path, "YAML", groupSchema)),
        folder,
        path,
      });
  }
  return groups;
}

/** The settings that apply to a test, the nearest first. */
export function groupsFor(name: string, groups: Map<string, Group>): Group[] {
  const folders = foldersOf(name).map((folder) => `${folder}/`);
  return [name, ...folders.reverse(), ""].flatMap((key) => groups.get(key) ?? []);
}

const SWITCHES = ["case_sensitive", "space_change_sensitive"] as const;
const TOLERANCES = ["float_absolute_tolerance", "float_relative_tolerance"] as const;

/** Adds the default validator's arguments to `flags`. A later tolerance replaces an earlier one. */
export function withFlags(flags: TokenFlags, args: string[], path: string): TokenFlags {
  const result = { ...flags };
  const rest = [...args];
  for (let flag = rest.shift(); flag !== undefined; flag = rest.shift()) {
    const on = SWITCHES.find((name) => name === flag);
    if (on) {
      result[on] = true;
      continue;
    }
    const keys = TOLERANCES.filter((name) => name === flag || flag === "float_tolerance");
    const value = keys.length > 0 ? rest.shift() : undefined;
    if (!(Number(value) >= 0 && Number(value) <= 1e15))
      throw new Fault(say.importing.badFlag({ path, flag: `${flag} ${value ?? ""}`.trim() }));
    for (const key of keys) result[key] = Number(value);
  }
  return result;
}
