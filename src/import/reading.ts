import { isUtf8 } from "node:buffer";
import { parse } from "yaml";
import * as z from "zod";
// Reaching this through `z.core` would bundle all of zod's translations.
import { toDotPath } from "zod/v4/core";
import { say } from "../messages/index.ts";
import { decodeFile, isUtf16 } from "../support/decode.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { numberIn } from "../support/numbers.ts";
import { required } from "../support/required.ts";
import { type ImportNote, note, quoted } from "./notes.ts";
import type { Tree } from "./tree.ts";

export interface TextFile {
  text: string;
  caveats: ImportNote[];
  isBinary: boolean;
}

/** Reads a file and converts its line ends to LF. A lone CR is kept, unless the file has no LF. */
export async function readText(tree: Tree, path: string): Promise<TextFile> {
  const bytes = await tree.read(path);
  const text = decodeFile(bytes);
  const isLegacy = !isUtf8(bytes) && !isUtf16(bytes);
  return {
    text: text.replace(text.includes("\n") ? /\r+\n/g : /\r/g, "\n"),
    caveats: isLegacy ? [note("encoding")] : [],
    isBinary: isLegacy && /[\x00-\x08\x0e-\x19]/.test(text),
  };
}

const PARSERS = {
  JSON: (text: string): unknown => JSON.parse(text),
  // Every value stays text, so `007` and `1.50` keep their spelling.
  YAML: (text: string): unknown =>
    parse(text, { schema: "failsafe", merge: true, logLevel: "error" }) || {},
};

/** A setting that may be absent, null or left blank. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === "" ? undefined : (value ?? undefined)), schema.optional());

/** A number that is not negative, whether or not it is in quotes. */
export const amount = z.preprocess(
  (value) => (typeof value === "string" ? (numberIn(value) ?? value) : value),
  z.number().min(0),
);

export async function readSettings<Schema extends z.ZodType>(
  tree: Tree,
  path: string,
  format: keyof typeof PARSERS,
  schema: Schema,
): Promise<z.infer<Schema>> {
  const { text } = await readText(tree, path);
  let data: unknown;
  try {
    data = PARSERS[format](text);
  } catch (error) {
    const reason = messageOf(error).replace(/:?\n.*/s, "");
    throw new Fault(say.importing.syntax({ path, format, reason }));
  }
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { path: steps, input } = required(parsed.error.issues[0], "a validation issue");
  const key = toDotPath(steps);
  if (!key) throw new Fault(say.importing.notSettings({ path }));
  if (input === undefined) throw new Fault(say.importing.missingKey({ path, key }));
  throw new Fault(
    say.importing.badValue({ place: path, key, value: quoted(JSON.stringify(input)) }),
  );
}
