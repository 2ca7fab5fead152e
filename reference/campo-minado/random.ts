const LONG_LAG = 31;
const SHORT_LAG = 3;
const FIRST_OUTPUT = 344;

/** glibc's `rand` after `srand(seed)`, as the handout describes it. */
export function glibcRandom(seed: number): () => number {
  const r = [seed === 0 ? 1 : seed];
  const back = (lag: number) => r[r.length - lag] ?? 0;
  while (r.length < LONG_LAG) r.push((16807 * back(1)) % 2147483647);
  while (r.length < LONG_LAG + SHORT_LAG) r.push(back(LONG_LAG));
  const extend = () => r.push((back(LONG_LAG) + back(SHORT_LAG)) % 2 ** 32);
  while (r.length < FIRST_OUTPUT) extend();
  return () => {
    extend();
    return back(1) >>> 1;
  };
}
