import { distance } from "fastest-levenshtein";
import { say } from "./index.ts";

/** Suggests the nearest valid word. Unless `given` is an obvious typo, it also lists the others. */
export function suggestion(given: string, valid: string[]): string {
  const gap = (word: string) => distance(given.toLowerCase(), word.toLowerCase());
  const [nearest] = valid.toSorted((a, b) => gap(a) - gap(b));
  if (nearest === undefined) return say.yaml.noneValid();
  if (gap(nearest) <= Math.max(2, given.length / 3)) return say.yaml.didYouMean({ nearest });
  return say.yaml.nearest({ valid: valid.slice(0, 20), nearest });
}
