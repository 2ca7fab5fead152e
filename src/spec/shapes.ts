import * as z from "zod";

/** The pieces that every YAML format of ours is made of. Each says what it expected. */
export const expecting = (what: string) => ({ error: what });
export const text = z.string(expecting("text"));
export const flag = z.boolean(expecting("true or false"));
export const number = (what: string, least: number, most: number) => {
  const expectation = expecting(`${what}, from ${least} to ${most}`);
  return z.number(expectation).min(least, expectation).max(most, expectation);
};
export const listOf = <Item extends z.ZodType>(item: Item, what: string) =>
  z.array(item, expecting(`a list of ${what}`));
export const oneOrMore = <Item extends z.ZodType>(item: Item, what: string) =>
  z.preprocess((value) => (typeof value === "string" ? [value] : value), listOf(item, what));
export const mapping = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, expecting("keys with values"));
export const versioned = (version: number) =>
  z.literal(version, expecting(`${version} (a later version needs a newer gabarito)`));
