import * as z from "zod";
import { say } from "../messages/index.ts";
import type { Phrase } from "../support/language.ts";

const { shapes } = say.yaml;

type Json = z.core.JSONSchema.JSONSchema;

/** The shorthand that a schema accepts besides its full form. The JSON Schema lists both. */
export const shorthands = new WeakMap<object, Json>();

export function orShorthand<Schema extends z.ZodType>(
  shorthand: Json,
  expand: (value: unknown) => unknown,
  schema: Schema,
) {
  const either = z.preprocess(expand, schema);
  shorthands.set(either, shorthand);
  return either;
}

export const orText = <Schema extends z.ZodType>(
  expand: (text: string) => unknown,
  schema: Schema,
  examples?: readonly string[],
) =>
  orShorthand(
    { type: "string", ...(examples && { examples: [...examples] }) },
    (value) => (typeof value === "string" ? expand(value) : value),
    schema,
  );

/** Sets a schema's error message to say what was expected. All the shapes below use it. */
export const expecting = (what: Phrase) => ({ error: () => what() });
export const text = z.string(expecting(shapes.text));
export const flag = z.boolean(expecting(shapes.flag));
export const number = (what: Phrase, least: number, most: number) => {
  const expectation = expecting(() => shapes.range({ what: what(), least, most }));
  return z.number(expectation).min(least, expectation).max(most, expectation);
};
export const oneOf = <const Words extends readonly string[]>(words: Words) =>
  z.enum(
    words,
    expecting(() => shapes.oneOf({ words })),
  );
export const listOf = <Item extends z.ZodType>(item: Item, what: Phrase) =>
  z.array(
    item,
    expecting(() => shapes.listOf({ what: what() })),
  );
export const oneOrMore = <Item extends z.ZodType>(item: Item, what: Phrase) =>
  orText((one) => [one], listOf(item, what));
export const mapping = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, expecting(shapes.mapping));
export const versioned = (version: number) =>
  z.literal(
    version,
    expecting(() => shapes.version({ version })),
  );
