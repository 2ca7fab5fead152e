/**
 * Returns the result of a lookup that must succeed. A missing value is a bug of ours, so it throws.
 */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Expected ${what}, and found none.`);
  return value;
}
