import { isSameValue } from "../tokens.ts";
import type { Pair, Spot } from "./exchanges.ts";
import type { Field } from "./key/answer.ts";
import type { PrintedValue } from "./statements.ts";

export const expectedSpot = ({ fact, expected }: Pair): Spot => ({
  line: fact.source.line,
  token: expected,
});

/** Whether a printed value's label has one of the field's names. */
export const isNamed = ({ label }: PrintedValue, { names }: Field): boolean =>
  names.some((name) => label.includes(name));

/** Whether a printed value equals the expected one. */
export const gives = (
  { token }: PrintedValue,
  { field, expected }: Pick<Pair, "field" | "expected">,
): boolean =>
  isSameValue(expected, token, field.answer.rule.tolerance) &&
  (!field.isCased || expected.raw === token.raw);
