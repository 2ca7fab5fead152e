export type Verdict = "pass" | "fail" | "review";

/** The verdict on which all the likely readings of a board agree, or `review` if they differ. */
export function agreed(verdicts: Verdict[]): Verdict {
  const [first = "review"] = verdicts;
  return verdicts.every((verdict) => verdict === first) ? first : "review";
}
