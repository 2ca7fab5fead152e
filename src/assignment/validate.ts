import type * as z from "zod";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import type { Path, YamlFile, YamlProblem } from "./yaml-file.ts";

const { yaml } = say;

/** Keys that people write from habit, each with the key that they mean. */
const SYNONYMS: Record<string, string> = {
  input: "stdin",
  entrada: "stdin",
  arguments: "args",
  prerequisites: "requires",
  tests: "scenarios",
  cases: "scenarios",
  timeout: "limits",
};
const HAND_WRITTEN_OUTPUT = /^(stdout|output|expected|saida)$/;

const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], data);

function describe(value: unknown): string {
  if (value === null) return yaml.shapes.nothing();
  if (Array.isArray(value))
    return value.length === 0 ? yaml.shapes.emptyList() : yaml.shapes.list();
  return typeof value === "object" ? yaml.shapes.mapping() : JSON.stringify(value).slice(0, 60);
}

function unknownKey(key: string, value: unknown, valid: string[]): string {
  if (value === null && /\s|^\d+$|[.!]$/.test(key))
    return yaml.unknownKey({ key, advice: yaml.afterComma() });
  if (HAND_WRITTEN_OUTPUT.test(key)) return yaml.unknownKey({ key, advice: yaml.notByHand() });
  const meant = SYNONYMS[key] ?? "";
  return yaml.unknownKey({ key, advice: suggestion(valid.includes(meant) ? meant : key, valid) });
}

function problemsOf(
  issue: z.core.$ZodIssue,
  data: unknown,
  keysAt: (path: Path) => string[],
): YamlProblem[] {
  const { path } = issue;
  // A value that has the outline of one of a union's forms was meant to be of that form.
  const inner =
    issue.code === "invalid_union" &&
    issue.errors.find((issues) =>
      issues.every((one) => one.path.length > 0 || one.code === "unrecognized_keys"),
    );
  if (inner)
    return inner.flatMap((one) =>
      problemsOf({ ...one, path: [...path, ...one.path] }, data, keysAt),
    );
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: unknownKey(key, valueAt(data, [...path, key]), keysAt(path)),
    }));
  const name = path.filter((step) => typeof step === "string").join(".") || yaml.theFile();
  if (issue.code === "invalid_key")
    return [
      {
        path,
        message: yaml.badKey({ key: String(path.at(-1)), what: issue.issues[0]?.message ?? "" }),
      },
    ];
  const value = valueAt(data, path);
  const message =
    value === undefined
      ? yaml.missing({ name, what: issue.message })
      : yaml.mismatch({ name, what: issue.message, found: describe(value) });
  return [{ path, message }];
}

/**
 * Returns the file's data if it fits the schema. Otherwise throws, with a line for each problem.
 */
export function validate<Schema extends z.ZodType>(
  file: YamlFile,
  schema: Schema,
  keysAt: (path: Path) => string[],
): z.infer<Schema> {
  const parsed = schema.safeParse(file.data, { jitless: true });
  if (parsed.success) return parsed.data;
  return file.refuse(parsed.error.issues.flatMap((issue) => problemsOf(issue, file.data, keysAt)));
}
