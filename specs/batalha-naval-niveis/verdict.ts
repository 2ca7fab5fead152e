export type Verdict = "pass" | "fail" | "review";

/** Sure only where all the likely readings of a board agree. */
export function agreed(verdicts: Verdict[]): Verdict {
  const [first = "review"] = verdicts;
  return verdicts.every((verdict) => verdict === first) ? first : "review";
}
