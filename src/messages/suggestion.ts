import { distance } from "fastest-levenshtein";
import { say } from "./index.ts";

/** Points to the nearest valid word, and lists the others unless it is an obvious slip. */
export function suggestion(given: string, valid: string[]): string {
  const gap = (word: string) => distance(given.toLowerCase(), word.toLowerCase());
  const [nearest] = valid.toSorted((a, b) => gap(a) - gap(b));
  if (nearest === undefined) return say.yaml.noneValid();
  if (gap(nearest) <= Math.max(2, given.length / 3)) return say.yaml.didYouMean({ nearest });
  return say.yaml.nearest({ valid: valid.slice(0, 20), nearest });
}
